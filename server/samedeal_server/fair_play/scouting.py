"""Whether a player wins dailies without undo more often than someone who has not seen them can.

Each daily adds the log of how much likelier its result is for a scout than for a strong, honest
player. A clean win counts for much where blind play loses, and anything else counts against.
"""

from collections.abc import Sequence
from math import log
from random import Random

from samedeal_server.games import Variant

LOOKED_BACK = 60  # dailies

_SCOUT_WINS = 0.9
_LUCK, _SKILL = (
    0.05,
    1.3,
)  # a strong player's chance is the first, plus the second times blind play's
_MISS = -1.5
_MOST_CREDIT = 4.0  # so that years of honest play do not hide a month of scouting
_LIMIT = 5.0


def can_tell(variant: Variant) -> bool:
    """Not where blind play so seldom wins that its deals are labelled by progress."""
    return variant.game.scale.easy <= variant.game.scale.games


def blind_wins(variant: Variant, seed: int) -> float:
    """The share of games that someone wins who sees only the face-up cards, and has no undo."""
    board, strategy, games = variant.board(seed), variant.game.strategy(), variant.game.scale.games
    return sum(strategy.blind_score(board, Random(game)) for game in range(2 * games)) / (2 * games)


def suspect_stretch(dailies: Sequence[float | None]) -> int:
    """How many of the last dailies are too good, if any are.

    Oldest first, each is the `blind_wins` of a deal that was won without undo, or else None.
    """
    total, first, least = 0.0, 0, 0.0
    for i, blind in enumerate(dailies, 1):
        honest = None if blind is None else min(_SCOUT_WINS, _LUCK + _SKILL * blind)
        total = max(-_MOST_CREDIT, total + (_MISS if honest is None else log(_SCOUT_WINS / honest)))
        if total <= least:
            first, least = i, total
    return len(dailies) - first if total >= _LIMIT else 0
