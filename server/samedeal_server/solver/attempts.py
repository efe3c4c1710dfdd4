"""A run as an analysis sees it: the positions that stand, without undone moves or circles."""

from functools import lru_cache
from typing import NamedTuple

from samedeal_server.games import Board, Variant
from samedeal_server.race.run import COLLECT, REDO, UNDO
from samedeal_server.solver.steps import run_after


class Position(NamedTuple):
    board: Board
    moves: tuple[str, ...]  # the rules' moves that led here from the position before
    first_n: int  # of the step that made them; 0 for the deal
    last_n: int  # of the last step that left the board like this


class Attempt(NamedTuple):
    """One player's run. It is small, so each job of an analysis is sent it again."""

    variant: Variant
    seed: int
    steps: tuple[tuple[str, tuple[str, ...]], ...]

    @property
    def positions(self) -> list[Position]:
        """From the deal to where the player stopped. Each can be reached from those before it."""
        return _positions(self)

    def moves_to(self, place: int) -> list[str]:
        return [move for position in self.positions[: place + 1] for move in position.moves]


@lru_cache(2)  # the jobs of one analysis mostly follow each other
def _positions(attempt: Attempt) -> list[Position]:
    boards = [*run_after(*attempt).boards()][::-1]
    standing = [(0, ()), *_standing(attempt)]
    last_visit = {board: place for place, board in enumerate(boards)}
    positions, place = [], 0
    while place < len(boards):
        (n, moves), last = standing[place], last_visit[boards[place]]
        positions.append(Position(boards[place], moves, n, standing[last][0]))
        place = last + 1
    return positions


def _standing(attempt: Attempt) -> list[tuple[int, tuple[str, ...]]]:
    """The `n` and the plain moves of each step that stands. A redone move goes by its redo."""
    past: list[tuple[int, tuple[str, ...]]] = []
    future: list[tuple[str, ...]] = []
    for n, (move, played) in enumerate(attempt.steps, 1):
        if move == UNDO:
            future.append(past.pop()[1])
        elif move == REDO:
            past.append((n, future.pop()))
        else:
            past.append((n, played if move == COLLECT else (move,)))
    return past
