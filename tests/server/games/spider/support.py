"""Where Spider keeps its cards."""

from tests.server.games.piles.support import cards_in as cards_in
from tests.server.games.piles.support import face_down_in_piles


def hidden(game, cards, board):
    return face_down_in_piles(game, board) | set(range(104 - len(board.pile("s").down), 104))
