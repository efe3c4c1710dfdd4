"""Scores moves for keeping time better than a hand can: one pause, or a few that come round."""

from collections.abc import Iterator, Sequence
from itertools import cycle, pairwise
from statistics import median_low

from samedeal_server.fair_play.scores import QUICK_MS, TOGETHER_MS, Score, worst_stretch
from samedeal_server.fair_play.steps import Step

LIMIT = 20

_LONGEST_PATTERN = 6  # moves
_FEWEST_ROUNDS = 6  # of a pattern, or it would fit any run
_LEEWAY, _JITTER_MS = 0.25, 5
_OFF_BEAT = -3.0
_TAPPED_MS = 320  # a hand does keep a beat this quick: through a chain of moves, or tapping blindly
_BLIND = 0.25  # the least that a choice scores on such a beat


def scores(steps: Sequence[Step], times: Sequence[int]) -> Sequence[Score]:
    """The run's most even stretch, by the pattern of pauses that fits it best."""
    gaps = [new - old for old, new in pairwise([0, *times])]
    aims = [_aim(step) for step in steps]
    lengths = range(1, min(_LONGEST_PATTERN, len(gaps) // _FEWEST_ROUNDS) + 1)
    patterns = ([median_low(gaps[i::length]) for i in range(length)] for length in lengths)
    # Held keys and moves that are sent again are even too, but have no pause among them.
    stretches = (
        worst_stretch([*_against(pattern, gaps, aims)])
        for pattern in patterns
        if max(pattern) >= QUICK_MS
    )
    return max(stretches, default=(0, ()))[1]


def could_reach_limit(times: Sequence[int]) -> bool:
    """Whether it would if every move were a clear choice."""
    return sum(score.points for score in scores([Step(rivals=1)] * len(times), times)) >= LIMIT


def _aim(step: Step) -> float:
    """Blind taps seldom gain anything."""
    if not step.rivals:
        return 0
    return 1 if step.gain else max(_BLIND, step.aim)


def _against(pattern: Sequence[int], gaps: Sequence[int], aims: Sequence[float]) -> Iterator[Score]:
    """Anyone can draw or undo in time, so such a move counts only if it follows a choice."""
    may_be_blind = max(pattern) <= _TAPPED_MS
    off_beat = -LIMIT if min(pattern) <= _TAPPED_MS else _OFF_BEAT
    last = 0.0
    for n, (beat, gap, aim) in enumerate(zip(cycle(pattern), gaps, aims, strict=False), 1):
        points = aim if may_be_blind else bool(aim)
        if gap > TOGETHER_MS and abs(gap - beat) <= beat * _LEEWAY + _JITTER_MS:
            yield Score(n, points or last, gap)
        elif max(gap, beat) >= QUICK_MS:
            yield Score(n, off_beat, gap)
        last = points
