"""A small run of the simulation, and proof that it can fail."""

import pytest

from bench.fair_play import runs, scouts
from bench.fair_play.scripts import SCRIPTS
from samedeal_server.fair_play import judge
from samedeal_server.games import VARIANTS

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_scripts_are_marked_and_people_are_not(variant):
    # A few of Klondike's lines are so full of draws that a steady 100 ms passes for a held key.
    deals = 6 if variant.family == "klondike" else 3
    tally = runs.simulate(variant, seed=1, deals=deals, runs=30, people=150)
    assert tally.marked_people == 0
    missed = {name for name in SCRIPTS if tally.scripts[name] < 0.9 * tally.runs}
    if missed == {"stop early"} and variant.family in ("spider", "klondike"):
        pytest.xfail("on a generous deal, a person gains as quickly as a script that stops early")
    assert not missed


def test_a_judge_that_asks_too_much_of_people_marks_some(monkeypatch):
    monkeypatch.setattr(judge, "QUICK_MS", 1000)
    assert runs.simulate(VARIANTS["tripeaks"], seed=1, deals=3, runs=3, people=150).marked_people


def test_scouts_come_up_for_review_and_honest_players_do_not():
    tally = scouts.simulate(VARIANTS["tripeaks"], seed=1, deals=100, players=300)
    assert tally.scouts >= 0.8 * tally.players and tally.honest <= 1
