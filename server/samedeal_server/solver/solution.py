"""Whether a board can be won, with every card known."""

from samedeal_server.games import Board, game_of
from samedeal_server.games.strategy import Report, Solution


def solve(board: Board, budget: int | None = None, report: Report = None) -> Solution:
    """Search up to `budget` positions, or as many as the game allows by default.

    `report` is told now and then how many positions have been searched.
    """
    return game_of(board).strategy().solve(board, budget, report)
