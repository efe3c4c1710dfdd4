"""Whether a deal is fit to race on, and how hard it is for a player who cannot see its cards."""

from random import Random
from typing import NamedTuple

from samedeal_protocol.boards import TriPeaksView
from samedeal_protocol.races import Difficulty
from samedeal_server.race.views import view
from samedeal_server.rules import Board, TriPeaks, Yukon, board_from_seed, variant_named
from samedeal_server.solver.solution import DEFAULT_BUDGET, solve
from samedeal_server.solver.tripeaks.blind import careless_move
from samedeal_server.solver.yukon.blind import Sight, plan
from samedeal_server.solver.yukon.position import Position

_QUICK_BUDGET = 1800
# The blind player errs now and then, so that its games differ.
_SLIPS = 0.5
_SIGHT = Sight(nodes=20, noise=6)


class Assessment(NamedTuple):
    winnable: bool | None  # None when undecided
    difficulty: Difficulty | None  # of a winnable deal


class _Scale(NamedTuple):
    games: int  # how many times the deal is played blind
    medium: int  # the fewest wins that make it medium
    easy: int


# Set so that each label is common. Blind play wins big games more often, so labels compare
# deals of one game only. Bigger games are played fewer times, to take about as long.
_SCALES = {
    "tripeaks": _Scale(games=20, medium=6, easy=16),
    "yukon": _Scale(games=16, medium=4, easy=9),
    "double-yukon": _Scale(games=10, medium=7, easy=9),
    "triple-yukon": _Scale(games=8, medium=6, easy=8),
    "quadruple-yukon": _Scale(games=6, medium=4, easy=6),
}


def assess(variant: str, seed: int, *, quick: bool = False) -> Assessment:
    """Solve and label a deal. If `quick`, a stubborn one is soon left undecided."""
    board = board_from_seed(variant, seed)
    winnable = solve(board, _QUICK_BUDGET if quick else DEFAULT_BUDGET).winnable
    if not winnable:
        return Assessment(winnable, None)
    scale = _SCALES[variant_named(variant).name]
    wins = sum(_blind_play_wins(board, Random(game)) for game in range(scale.games))
    if wins >= scale.easy:
        return Assessment(True, "easy")
    return Assessment(True, "medium" if wins >= scale.medium else "hard")


def _blind_play_wins(board: Board, chance: Random) -> bool:
    if isinstance(board, Yukon):
        position = Position.of_board(board)
        while line := plan(position.hidden(), _SIGHT, chance):
            for move in line:
                position = position.play(move)
        return position.won
    return _tripeaks_wins(board, chance)


def _tripeaks_wins(board: TriPeaks, chance: Random) -> bool:
    while isinstance(seen := view(board), TriPeaksView) and (
        move := careless_move(seen, _SLIPS, chance)
    ):
        board = board.play(move)
    return board.won
