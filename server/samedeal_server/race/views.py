"""The one way by which a board becomes something to send: through its game's own `view`."""

from functools import cache

from samedeal_protocol.boards import Change, View
from samedeal_protocol.races import Game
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


@cache
def described(game: Variant) -> Game:
    return Game(
        name=game.name,
        title=game.title,
        goal=game.goal,
        time_limit_ms=game.time_limit_ms,
        fits=game.game.fits(),
        family=game.family,
    )
