"""Whether a run got further than a person could in the time since the start.

A bad connection only makes that time longer, so nothing here needs to be excused.
"""

from collections.abc import Sequence

from samedeal_server.fair_play.scores import HELD_MS
from samedeal_server.fair_play.steps import Step
from samedeal_server.games.game import Quickest

_FREE_POINTS = 4  # a deal may give so many away
_OPENING_POINTS = 12
_FREE_CHOICES = 1
_CHOICE_MS = 450


def least_ms_to_choose(choices: int) -> int:
    return (choices - _FREE_CHOICES) * _CHOICE_MS


def _least_ms(quickest: Quickest, points: int, choices: int) -> int:
    """The time that so much progress takes. It is less on a deal that asks for few choices."""
    opening = min(points, _OPENING_POINTS) - _FREE_POINTS
    later = max(0, points - _OPENING_POINTS)
    by_points = opening * quickest.opening_ms + later * quickest.later_ms
    return min(by_points, least_ms_to_choose(choices))


def most_haste(
    quickest: Quickest, steps: Sequence[Step], times: Sequence[int]
) -> tuple[float, int]:
    """The highest ratio of the least time to the time taken, and the last move that reached it."""
    points = choices = idle = 0
    most = 0.0, 0
    for n, (step, at) in enumerate(zip(steps, times, strict=True), 1):
        points, choices = points + step.gain, choices + bool(step.rivals)
        idle += step.is_idle
        if step.gain and (least := _least_ms(quickest, points, choices)) > 0:
            most = max(most, ((least + idle * HELD_MS) / max(1, at), n))
    return most
