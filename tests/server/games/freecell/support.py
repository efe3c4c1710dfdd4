"""Where FreeCell keeps its cards."""

from tests.server.games.piles.support import cards_in as cards_in


def hidden(game, cards, board):
    return set()
