"""The games that are played: fixed deals, each with the line that the solver wins it by."""

import random
from dataclasses import dataclass, replace
from functools import cache
from itertools import accumulate, count

from samedeal_server.games import board_from_seed
from samedeal_server.solver import solve

_DEALS = 16
_BUDGET = 3000  # doubled after every four deals that it cannot win


@dataclass(frozen=True)
class Game:
    """A player goes `depth` moves along the line, undoes them all, and begins again."""

    variant: str
    seed: int
    line: tuple[str, ...]
    progress: tuple[int, ...]  # at each depth, from 0
    depth: int

    def turning_at(self, depth: int) -> "Game":
        return replace(self, depth=depth)

    def move(self, n: int) -> str:
        step = (n - 1) % (2 * self.depth)
        return self.line[step] if step < self.depth else "undo"

    def progress_after(self, n: int) -> int:
        step = n % (2 * self.depth)
        return self.progress[min(step, 2 * self.depth - step)]


def game(variant: str, number: int) -> Game:
    """It turns back one move short of the win, so it never ends."""
    return _game(variant, number % _DEALS)


@cache
def _game(variant: str, number: int) -> Game:
    seeds = random.Random(number)
    budgets = (_BUDGET << tries // 4 for tries in count())
    while True:
        seed = seeds.getrandbits(128)  # as long as a secret one, which matters to a race's size
        board = board_from_seed(variant, seed)
        if (solution := solve(board, next(budgets))).winnable:
            boards = accumulate(solution.moves, lambda each, move: each.play(move), initial=board)
            progress = tuple(each.progress for each in boards)
            return Game(variant, seed, solution.moves, progress, len(solution.moves) - 1)
