"""How many runs of one game the judge marks, for each script and for people."""

from collections import Counter
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from bench.fair_play import lines, timing
from bench.fair_play.lines import Deal, Line
from bench.fair_play.scripts import BEYOND_REACH, SCRIPTS
from bench.fair_play.timing import Timed
from samedeal_server.fair_play import speed
from samedeal_server.fair_play.judge import TESTS, weigh
from samedeal_server.fair_play.scores import worst_stretch
from samedeal_server.games import Variant
from samedeal_server.race.run import Run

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
        played = {
            "to win": (plain, deal.line(deal.solution)),
            "peeking": (deal.line(lines.peeking(plain)),),
            "peeking first": (deal.line(lines.peeking_first(deal)),),
            "a little": (deal.line(lines.stopping_early(deal)),),
        }
        for name, script in (SCRIPTS | BEYOND_REACH).items():
            for line in islice(cycle(played[script.plays]), each_script):
                timed = timing.script(line, script, dice)
                scripts[name] += bool(weigh(variant, line.steps, *timed))
        habits, mashed = [*lines.with_habits(deal, dice)], _mashed(deal, dice)
        thought_out = deal.line(habits), deal.line(lines.sent_up(deal, habits))
        for _ in range(each_person):
            line = mashed if dice.random() < _MASHERS else dice.choice(thought_out)
            timed = timing.person(line, dice)
            share = _share_of_limit(variant, line, timed)
            closest = max(closest, share)
            marked += share > 0.99 and bool(weigh(variant, line.steps, *timed))
    return Tally(deals, each_script * deals, scripts, each_person * deals, marked, closest)


def _mashed(deal: Deal, dice: Random) -> Line:
    run = Run(deal.variant.board(deal.seed))
    return deal.line(lines.mashing(deal.variant, run, dice.randint(30, 300), dice))


def _share_of_limit(variant: Variant, line: Line, timed: Timed) -> float:
    haste, _ = speed.most_haste(variant.game.quickest, line.steps, timed.times)
    return max(haste, *(worst_stretch([*t.scores(line.steps, *timed)])[0] / t.limit for t in TESTS))
