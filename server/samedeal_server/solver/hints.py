"""Hints. The choice is made from views alone, so a hint cannot give a hidden card away."""

from samedeal_server.games import Variant
from samedeal_server.race.run import Run
from samedeal_server.solver.steps import Steps, row, run_after


def hint(variant: str | Variant, seed: int, steps: Steps) -> str | None:
    """A move for the player who has taken `steps`, or None if nothing helps."""
    variant = row(variant)
    return hint_for(variant, run_after(variant, seed, steps))


def hint_for(variant: Variant, run: Run) -> str | None:
    return variant.game.strategy().hint(map(variant.game.view, run.boards()))
