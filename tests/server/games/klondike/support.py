"""Where Klondike keeps its cards."""

from tests.server.games.piles.support import cards_in as cards_in
from tests.server.games.piles.support import face_down_in_piles


def hidden(game, cards, board):
    talon = board.pile("s").down + board.pile("w").down
    return face_down_in_piles(game, board) | set(map(cards.index, talon))
