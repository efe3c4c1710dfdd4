"""Whether a deal can be won, and how hard it is for a player who cannot see its cards."""

from random import Random
from typing import NamedTuple

from samedeal_protocol.races import Difficulty
from samedeal_server.games import Board, Variant, game_of
from samedeal_server.games.strategy import Report, Solution
from samedeal_server.solver.steps import row


class Assessment(NamedTuple):
    winnable: bool | None  # None when undecided
    difficulty: Difficulty | None  # of a winnable deal


def solve(board: Board, budget: int | None = None, report: Report = None) -> Solution:
    """With every card known, search up to `budget` positions, or the game's default number.

    `report` is told now and then how many positions have been searched.
    """
    return game_of(board).strategy().solve(board, budget, report)


def assess(variant: str | Variant, seed: int, *, quick: bool = False) -> Assessment:
    """Solve and label a deal. If `quick`, a stubborn one is soon left undecided."""
    variant = row(variant)
    board, strategy, scale = variant.board(seed), variant.game.strategy(), variant.game.scale
    winnable = strategy.solve(board, strategy.budgets(board).quick if quick else None).winnable
    if not winnable:
        return Assessment(winnable, None)
    score = sum(strategy.blind_score(board, Random(game)) for game in range(scale.games))
    if score >= scale.easy:
        return Assessment(True, "easy")
    return Assessment(True, "medium" if score >= scale.medium else "hard")
