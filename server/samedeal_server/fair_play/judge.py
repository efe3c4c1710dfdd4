"""Whether a person could have made a run, going by the times at which the store took its moves.

Each test gives every move a score, above nought if it looks like a program's. A run is marked if
any stretch of it, the whole included, adds up to the test's limit. So waiting first hides nothing.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

from samedeal_protocol.fair_play import Evidence, Reason
from samedeal_server.fair_play.steps import Step, steps_of
from samedeal_server.games import Variant
from samedeal_server.race.seat import TimedMove

REACTION_MS = 200  # to see a new card, match it and tap; lag only adds to this
CHOICE_MS = 300  # for each choice, kept up over a long stretch

_ONTO = 1.0
_PICKED = 0.35  # someone who keeps tapping one spot hits whatever turns up there
_SLOW = -1.0
_PASSED_OVER = -1.5  # a program that has seen the card would seldom draw, but a held key does
_BURST_MS = 1000  # moves that were made offline have all come in by the first longer gap


class Score(NamedTuple):
    n: int
    points: float
    ms: int


class Test(NamedTuple):
    reason: Reason
    scores: Callable[[Sequence[Step], Sequence[int], Collection[int]], Iterator[Score]]
    limit: float


def judge(
    variant: Variant, seed: int, moves: Sequence[TimedMove], returns: Collection[int] = ()
) -> Evidence | None:
    """`returns` has the count of stored moves at each reconnection."""
    steps = steps_of(variant, seed, ((move, played) for _, move, played in moves))
    return weigh([*steps], [move.ms for move in moves], returns)


def needs_judging(moves: Sequence[TimedMove]) -> bool:
    """False if too few moves were quick for any test to reach its limit. It plays no move."""
    quick = sum(new.ms - old.ms < CHOICE_MS for old, new in pairwise(moves))
    return quick + 1 >= min(test.limit for test in TESTS)


def weigh(steps: Sequence[Step], times: Sequence[int], returns: Collection[int]) -> Evidence | None:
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
    return None


def worst_stretch(scores: Sequence[Score]) -> tuple[float, Sequence[Score]]:
    most = total = 0.0
    first = start = end = 0
    for i, score in enumerate(scores):
        if total <= 0:
            total, first = 0.0, i
        total += score.points
        if total > most:
            most, start, end = total, first, i + 1
    return most, scores[start:end]


def _reactions(steps: Sequence[Step], times: Sequence[int], _: object) -> Iterator[Score]:
    """How soon moves used cards that had only just been sent."""
    for n, (step, at) in enumerate(zip(steps, times, strict=True), 1):
        if step.passes_over:
            yield Score(n, _PASSED_OVER, 0)
        elif shown := max(step.picked, step.onto):
            if (ms := at - times[shown - 1]) < REACTION_MS:
                yield Score(n, _ONTO if shown == step.onto else _PICKED, ms)
            elif shown == n - 1:
                yield Score(n, _SLOW, ms)


def _pace(steps: Sequence[Step], times: Sequence[int], returns: Collection[int]) -> Iterator[Score]:
    """By how many choices the player got ahead of a person."""
    offline_ms = before = 0
    for n, (step, at) in enumerate(zip(steps, times, strict=True), 1):
        gap, before = at - before, at
        if n - 1 in returns:
            offline_ms += gap
        elif gap > _BURST_MS:
            offline_ms = 0
        ahead_ms = CHOICE_MS - gap
        if ahead_ms > 0:
            spent = min(offline_ms, ahead_ms) if step.is_choice else 0
            offline_ms -= spent
            ahead_ms = ahead_ms - spent if step.is_choice else 0
        if ahead_ms:
            yield Score(n, ahead_ms / CHOICE_MS, gap)


TESTS = (Test("reactions", _reactions, 7), Test("pace", _pace, 12))
