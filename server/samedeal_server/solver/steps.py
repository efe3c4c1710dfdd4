"""What the solver is asked about: a game, and a player's steps as the race's log holds them."""

from collections.abc import Sequence
from typing import TypeAlias

from samedeal_server.games import Variant, variant_named
from samedeal_server.race.run import Run

# Each is a move and, for a collect, the plain moves that it stood for.
Steps: TypeAlias = Sequence[tuple[str, tuple[str, ...]]]


def row(variant: str | Variant) -> Variant:
    """The server sends the row itself, as another process has a registry of its own."""
    return variant_named(variant) if isinstance(variant, str) else variant


def run_after(variant: Variant, seed: int, steps: Steps) -> Run:
    run = Run(variant.board(seed))
    for move, played in steps:
        run = run.step(move, played)
    return run
