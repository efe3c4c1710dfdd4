"""A deal that is known to be winnable, and how to win it."""

from functools import cache

from samedeal_server.games import board_from_seed
from samedeal_server.solver import solve

SEED = 1  # winnable in TriPeaks and in Triple Yukon


@cache
def winning_line(variant: str, seed: int | str = SEED) -> tuple[str, ...]:
    solution = solve(board_from_seed(variant, int(seed)))
    assert solution.winnable
    return tuple(solution.moves)
