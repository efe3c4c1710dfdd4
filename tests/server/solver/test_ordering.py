"""Bots' levels and deals' labels order as their names say. bench/solver.py gives the figures."""

from collections import defaultdict
from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from bench.solver import Result, race
from samedeal_server.games import VARIANTS
from samedeal_server.games.klondike.position import Position
from samedeal_server.games.klondike.rules import Klondike
from samedeal_server.games.search.best_first import spelled
from samedeal_server.games.search.planning import Sight, shortest_turn
from samedeal_server.solver import assess, bot_plan
from tests.server.games.piles.support import piles_of
from tests.server.games.support import LEVELS

GAMES = ["klondike", "klondike-3", "freecell", "spider-1", "spider-2", "spider-4", "pyramid"]


def result(variant, seed, level, undo=True):
    return race(VARIANTS[variant], seed, bot_plan(variant, seed, level, "a", undo=undo))


def clears(variant, seeds, level):
    return sum(result(variant, seed, level).progress == VARIANTS[variant].goal for seed in seeds)


def test_the_expert_can_win_spider_with_four_suits():
    assert any(clears("spider-4", [seed], "expert") for seed in range(1, 6))


def test_a_patient_player_takes_from_the_stock_only_what_turns_a_card():
    piles = piles_of(Klondike, t0="2C | 7S", t1="9S", t2="KD", s="8H QS |")
    position = Position.of_board(Klondike(piles, 1))
    line = shortest_turn(position, Sight(nodes=50, noise=0), Random(0))
    assert spelled(position, line) == ["d", "d", "w-t1", "t0.1-t1"]


@pytest.mark.slow
@pytest.mark.parametrize("variant", GAMES)
def test_a_level_beats_the_one_below_on_most_deals(variant):
    results = [[result(variant, seed, level) for seed in range(1, 10)] for level in LEVELS]
    for lower, higher in pairwise(results):
        assert sum(map(Result.beats, higher, lower)) >= 5


@pytest.mark.slow
def test_klondikes_expert_clears_more_deals_than_its_regular():
    assert clears("klondike", range(1, 31), "expert") > clears("klondike", range(1, 31), "regular")


@pytest.mark.slow
@pytest.mark.parametrize("variant", GAMES)
def test_a_bot_gets_further_in_easy_deals_than_in_hard_ones(variant):
    progress = defaultdict(list)
    for seed in range(1, 21):
        if (label := assess(variant, seed, quick=True).difficulty) in ("easy", "hard"):
            progress[label].append(result(variant, seed, "regular", undo=False).progress)
    assert mean(progress["easy"]) > mean(progress["hard"])
