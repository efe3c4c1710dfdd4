"""How many runs of one game the judge marks, for each script and for people."""

from collections import Counter
from random import Random
from typing import NamedTuple

from bench.fair_play import lines, timing
from bench.fair_play.lines import Deal, Line
from bench.fair_play.timing import Timed
from samedeal_server.fair_play.judge import TESTS, weigh, worst_stretch
from samedeal_server.games import Variant
from samedeal_server.race.run import Run

SCRIPTS = ("full speed", "wait, then race", "peek by undo", "stock peek", "fixed 100 ms")
_MASHERS = 0.2  # the share of people who only mash


class Tally(NamedTuple):
    deals: int
    runs: int  # of each script
    scripts: Counter[str]  # those that were marked
    people: int
    marked_people: int
    closest: float  # the most that any person scored, as a share of a test's limit


def simulate(variant: Variant, seed: int, deals: int, runs: int, people: int) -> Tally:
    """Moves are slow to find and quick to time. So each deal's lines are timed many times over."""
    dice, scripts = Random(f"{seed}/{variant.name}"), Counter[str]()
    each_script, each_person = -(-runs // deals), -(-people // deals)
    marked, closest = 0, 0.0
    for _ in range(deals):
        deal = lines.new_deal(variant, dice)
        plain = deal.line(deal.plan)
        peeks = deal.line(lines.peeking(plain)), deal.line(lines.peeking_first(deal))
        for _ in range(each_script):
            ways = (
                (plain, timing.script(plain, dice)),
                (plain, timing.script(plain, dice, wait_ms=dice.randint(5000, 120_000))),
                *((line, timing.script(line, dice)) for line in peeks),
                (plain, timing.script(plain, dice, pause_ms=100)),
            )
            for name, (line, timed) in zip(SCRIPTS, ways, strict=True):
                scripts[name] += bool(weigh(line.steps, *timed))
        habits, mashed = deal.line(lines.with_habits(deal, dice)), _mashed(deal, dice)
        for _ in range(each_person):
            line = mashed if dice.random() < _MASHERS else habits
            timed = timing.person(line, dice)
            share = _share_of_limit(line, timed)
            closest = max(closest, share)
            marked += share > 0.99 and bool(weigh(line.steps, *timed))
    return Tally(deals, each_script * deals, scripts, each_person * deals, marked, closest)


def _mashed(deal: Deal, dice: Random) -> Line:
    run = Run(deal.variant.board(deal.seed))
    return deal.line(lines.mashing(deal.variant, run, dice.randint(30, 300), dice))


def _share_of_limit(line: Line, timed: Timed) -> float:
    return max(worst_stretch([*t.scores(line.steps, *timed)])[0] / t.limit for t in TESTS)
