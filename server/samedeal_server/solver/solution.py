"""Whether a board can be won, with every card known."""

from collections.abc import Callable
from typing import NamedTuple

from samedeal_server.rules import Board, TriPeaks
from samedeal_server.rules.tripeaks import SLOTS
from samedeal_server.solver.tripeaks.search import Search
from samedeal_server.solver.yukon.position import Position, notation
from samedeal_server.solver.yukon.search import winning_line

DEFAULT_BUDGET = 40_000


class Solution(NamedTuple):
    winnable: bool | None  # None when the budget ran out first
    moves: tuple[str, ...]  # a winning line; in a lost TriPeaks deal, one that clears the most
    max_cleared: int | None = None  # TriPeaks only


def solve(
    board: Board, budget: int = DEFAULT_BUDGET, report: Callable[[int], None] | None = None
) -> Solution:
    """Search up to `budget` Yukon positions. TriPeaks is small enough to be settled always.

    `report` is told now and then how many positions have been searched.
    """
    if isinstance(board, TriPeaks):
        search = Search(board)
        most = search.max_cleared(board)
        solution = Solution(most == SLOTS, tuple(search.best_line(board)), most)
    else:
        winnable, line = winning_line(Position.of_board(board), budget, report)
        solution = Solution(winnable, tuple(map(notation, line)))
    # The searches have their own quick moves, so a win counts only once the rules agree.
    for move in solution.moves:
        board = board.play(move)
    if solution.winnable and not board.won:
        raise AssertionError("the solver's line does not win")
    return solution
