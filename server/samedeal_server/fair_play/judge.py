"""Whether a person could have made a run, going by the times at which the store took its moves.

Three tests score every move, and mark a run if any stretch of it adds up to their limit. So waiting
first hides nothing from them. A fourth holds the run's progress against its time.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

from samedeal_protocol.fair_play import Evidence, Reason
from samedeal_server.fair_play import rhythm, speed
from samedeal_server.fair_play.scores import HELD_MS, QUICK_MS, TOGETHER_MS, Score, worst_stretch
from samedeal_server.fair_play.steps import Step, steps_of
from samedeal_server.games import Variant
from samedeal_server.race.seat import TimedMove

_ONTO = 1.5
_PICKED = 0.6  # someone who keeps tapping one spot hits whatever turns up there
_SLOW = -2.0
_PASSED_OVER = -2.0  # a program that has seen the card would seldom draw, but a held key does
_FADE = -0.03  # for any other move, so that a masher's lucky hits do not add up over a long game
_IN_PACE = 0.8  # what a quick reaction's points are worth in the test of pace
_BREATH_MS = 100  # a slow move takes off one point for each of these beyond the first
# Moves that a stalled connection held up come in together. Our clients soon reconnect instead.
_STALL_MS, _STALLED_CHOICE_MS = 6000, 400
_OFFLINE_CHOICE_MS = 300
_RESENT_MS = 1000  # moves that were made offline have all come in by the first longer gap
_MOST_GLANCED_AT = 300  # moves, as `needs_judging` runs on the event loop


class Test(NamedTuple):
    reason: Reason
    scores: Callable[[Sequence[Step], Sequence[int], Collection[int]], Iterable[Score]]
    limit: float


def judge(
    variant: Variant, seed: int, moves: Sequence[TimedMove], returns: Collection[int] = ()
) -> Evidence | None:
    """`returns` has the count of stored moves at each reconnection."""
    steps = steps_of(variant, seed, [(move, played) for _, move, played in moves])
    return weigh(variant, steps, [move.ms for move in moves], returns)


def needs_judging(moves: Sequence[TimedMove]) -> bool:
    """False if the times alone show that no test can reach its limit. It plays no move."""
    if len(moves) > _MOST_GLANCED_AT:
        return True
    times = [move.ms for move in moves]
    quick = sum(new - old < QUICK_MS for old, new in pairwise(times))
    return (
        (quick + 1) * (1 + _ONTO) >= min(test.limit for test in TESTS)
        or any(at < speed.least_ms_to_choose(n) for n, at in enumerate(times, 1))
        or rhythm.could_reach_limit(times)
    )


def weigh(
    variant: Variant, steps: Sequence[Step], times: Sequence[int], returns: Collection[int]
) -> Evidence | None:
    for test in TESTS:
        points, stretch = worst_stretch([*test.scores(steps, times, returns)])
        if points >= test.limit:
            quick = [score.ms for score in stretch if score.points > 0]
            return Evidence(
                reason=test.reason,
                first=stretch[0].n,
                last=stretch[-1].n,
                quick=len(quick),
                typical_ms=median_low(quick),
            )
    haste, n = speed.most_haste(variant.game.quickest, steps, times)
    if haste >= 1:
        return Evidence(reason="speed", first=1, last=n, quick=n, typical_ms=times[n - 1] // n)
    return None


def _reactions(steps: Sequence[Step], times: Sequence[int], _: object) -> Iterator[Score]:
    """How soon moves used cards that had only just been sent."""
    for n, (step, at) in enumerate(zip(steps, times, strict=True), 1):
        if step.passes_over:
            yield Score(n, _PASSED_OVER, 0)
        elif shown := max(step.picked, step.onto):
            if (ms := at - times[shown - 1]) < QUICK_MS:
                yield Score(n, _ONTO if shown == step.onto else _PICKED, ms)
            elif shown == n - 1:
                yield Score(n, _SLOW, ms)
        else:
            yield Score(n, _FADE, 0)


def _pace(steps: Sequence[Step], times: Sequence[int], returns: Collection[int]) -> Iterator[Score]:
    """How many quick choices followed each other without a breath. Quick reactions add to that."""
    reactions = {each.n: max(0, each.points) for each in _reactions(steps, times, returns)}
    before, held_up, is_resending = 0, 0.0, False  # choices that may be late through no fault
    for n, (step, at) in enumerate(zip(steps, times, strict=True), 1):
        gap, before = at - before, at
        if n - 1 in returns:
            held_up, is_resending = held_up + gap / _OFFLINE_CHOICE_MS, True
        elif gap > (_RESENT_MS if is_resending else TOGETHER_MS):
            held_up, is_resending = min(gap, _STALL_MS) / _STALLED_CHOICE_MS, False
        held_up = max(0, held_up - step.is_idle * HELD_MS / _STALLED_CHOICE_MS)
        points = step.aim if gap < QUICK_MS else 1 - gap / _BREATH_MS
        if points > 0 and (is_resending or gap <= TOGETHER_MS):
            excused = min(held_up, points)
            held_up, points = held_up - excused, points - excused
        yield Score(n, points + _IN_PACE * reactions.get(n, 0), gap)


TESTS = (
    Test("reactions", _reactions, 12),
    Test("pace", _pace, 16),
    Test("rhythm", lambda steps, times, _: rhythm.scores(steps, times), rhythm.LIMIT),
)
