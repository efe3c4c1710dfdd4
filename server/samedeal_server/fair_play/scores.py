"""A move's score in one of the judge's tests: above nought if it looks like a program's."""

from collections.abc import Sequence
from typing import NamedTuple

QUICK_MS = 200  # too short to see a new card, match it and tap; lag only adds to that time
HELD_MS = 22  # less than a held key takes to repeat
TOGETHER_MS = 10  # moves that are closer came in at once


class Score(NamedTuple):
    n: int
    points: float
    ms: int


def worst_stretch(scores: Sequence[Score]) -> tuple[float, Sequence[Score]]:
    """The highest total of any moves in a row, and those moves."""
    most = total = 0.0
    first = start = end = 0
    for i, score in enumerate(scores):
        if total <= 0:
            total, first = 0.0, i
        total += score.points
        if total > most:
            most, start, end = total, first, i + 1
    return most, scores[start:end]
