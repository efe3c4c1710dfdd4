"""The one way by which a board becomes something to send: through its game's own `view`."""

from samedeal_protocol.boards import Change, Fits, View
from samedeal_server.games import Board, Variant
from samedeal_server.games.changes import ChangeFields
from samedeal_server.games.registry import BY_BOARD


def view(board: Board) -> View:
    seen: View = BY_BOARD[type(board)].view(board)
    return seen


def shape(board: Board) -> list[int]:
    return BY_BOARD[type(board)].shape(board)


def change(before: Board, after: Board) -> Change:
    return Change.model_validate(change_fields(before, after))


def change_fields(before: Board, after: Board) -> ChangeFields:
    return BY_BOARD[type(before)].change(before, after)


def stuck(board: Board) -> bool:
    return BY_BOARD[type(board)].stuck(board)


def search_stuck(board: Board, most_moves: int) -> bool | None:
    return BY_BOARD[type(board)].search_stuck(board, most_moves)


def fits(variant: Variant) -> Fits:
    return variant.game.fits()
