"""A player's steps, as the race's log holds them."""

from collections.abc import Sequence
from typing import TypeAlias

from samedeal_server.race.run import Run
from samedeal_server.rules import board_from_seed

# Each is a move and, for a collect, the plain moves that it stood for.
Steps: TypeAlias = Sequence[tuple[str, tuple[str, ...]]]


def run_after(variant: str, seed: int, steps: Steps) -> Run:
    run = Run(board_from_seed(variant, seed))
    for move, played in steps:
        run = run.step(move, played)
    return run
