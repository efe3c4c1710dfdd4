"""Which game a race is of."""

import random

from samedeal_server.games import VARIANTS

USUAL = "tripeaks"  # so that its ladder and leaderboards grow long, and its queue is busy


def any_game(dice: random.Random) -> str:
    """Half the time the usual one, and otherwise any that the server offers."""
    return USUAL if dice.random() < 0.5 else dice.choice([*VARIANTS])
