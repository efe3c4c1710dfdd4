"""When the store takes each move of a line, as a script or a person plays it over a network."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from bench.fair_play.lines import Line
from bench.fair_play.scripts import Script

_HELD_MS = 33
_LONGEST_STALL_MS = 6000  # our clients reconnect when a move has had no answer for 5 s
_LONGEST_OUTAGE_MS = 60_000
_RATE_MS, _BURST = 33, 120  # the server's limit on messages


class Timed(NamedTuple):
    times: list[int]
    returns: set[int]


def script(line: Line, script: Script, dice: Random) -> Timed:
    """Each pause begins when the last move is answered."""
    wait_ms = dice.randint(5000, 120_000) if script.waits else 0
    trip, at, times = dice.uniform(1, 80), float(wait_ms), []
    for n in range(len(line.acts)):
        at += trip * dice.uniform(0.9, 1.1) + script.pause_ms(n + 1, dice) + dice.uniform(0, 5)
        at = max(at, wait_ms + (n - _BURST) * _RATE_MS)
        times.append(round(at))
    return Timed(times, set())


def person(line: Line, dice: Random) -> Timed:
    """Nobody uses a card before it has reached them, or means to before they have seen it."""
    lag, trouble = dice.choice((0.5, 5, 20, 60, 150)), dice.choice((0, 0, 0.01, 0.05))
    reaction = dice.uniform(170, 300)
    times, returns = list[int](), set[int]()
    tapped = blocked_until = stored = 0.0
    for n, (act, step, wait) in enumerate(zip(*line, _waits(line, dice), strict=True)):
        tapped += wait
        if shown := max(step.picked, step.onto):
            seeing = reaction * dice.uniform(0.85, 1.5) if act.manner == "thought" else 0
            tapped = max(tapped, times[shown - 1] + lag + seeing)
        if trouble and tapped > blocked_until and dice.random() < trouble:
            if dice.random() < 0.7:
                blocked_until = tapped + dice.uniform(200, _LONGEST_STALL_MS)
            else:
                blocked_until = tapped + dice.uniform(500, _LONGEST_OUTAGE_MS)
                returns.add(n)
        stored = max(stored, tapped + lag * dice.uniform(1, 1.5), blocked_until)
        times.append(round(stored))
    return Timed(times, returns)


def _waits(line: Line, dice: Random) -> Iterator[float]:
    """Some think a chain of seen cards out first, and then rattle it off."""
    slowness = 0.5 if dice.random() < 0.3 else dice.uniform(0.5, 3)  # the expert bot is 1
    tap, longest_chain = dice.uniform(110, 250), dice.choice((1, 4, 8, 12))
    acts, steps, i = line.acts, line.steps, 0
    while i < len(acts):
        if acts[i].manner != "thought":
            each = {"held": _HELD_MS, "tapped": tap * dice.uniform(0.8, 1.2), "sent": 0}
            yield each[acts[i].manner] * acts[i].effort
            i += 1
            continue
        end, most = i + 1, min(len(acts), i + dice.randint(1, longest_chain))
        while end < most and acts[end].manner == "thought" and max(steps[end][:2]) <= i:
            end += 1
        thinking = sum(act.effort for act in acts[i:end]) * slowness
        yield max(tap, thinking - tap * (end - i - 1))
        yield from [tap] * (end - i - 1)
        i = end
