"""What a family may do differently from the ones on offer, with no change outside its folder."""

import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from samedeal_server.cli import main
from samedeal_server.games import VARIANTS, BadDeal, Variant, board_from_deal, deal_from_seed
from samedeal_server.games.cards import RANKS
from samedeal_server.games.game import Scale
from samedeal_server.games.strategy import Budgets
from samedeal_server.games.tripeaks.game import TriPeaksGame
from samedeal_server.games.yukon.strategy import YukonStrategy
from samedeal_server.solver import assess


class Spades(TriPeaksGame):
    """One suit four times over, cut and not shuffled, and written as a line of cards."""

    pack = tuple(rank + "S" for rank in RANKS) * 4

    def shuffled(self, name, seed):
        return [*self.pack[seed % 52 :], *self.pack[: seed % 52]]

    def read_text(self, text):
        return self.board(text.split()[1:]) if text.startswith("spades:") else None


@pytest.fixture
def spades(monkeypatch):
    for name in ("spades", "spades-4"):
        monkeypatch.setitem(VARIANTS, name, Variant(name, name, 5, Spades(Scale(2, 1, 2))))


def run(*words, **options):
    return json.loads(CliRunner().invoke(main, [*words, "--json"], **options).stdout)


def test_a_game_has_its_own_pack_and_shuffle(spades):
    deal = deal_from_seed("spades", 2)
    assert board_from_deal(deal).layout[:3] == ("3S", "4S", "5S")
    with pytest.raises(BadDeal, match="AH appears 1 times"):
        board_from_deal(deal | {"waste": "AH"})


@pytest.mark.parametrize(
    ("typed", "name", "seed"),
    [
        ("spades 4 7", "spades-4", 7),
        ("Spades-4 1 234", "spades-4", 1234),
        ("spades 4 #7", "spades-4", 7),
        ("spades 4", "spades", 4),
        ("spades #4 007", "spades", 4007),
    ],
)
def test_a_digit_in_a_name_is_told_from_the_seed(spades, typed, name, seed):
    assert run("deal", *typed.split()) == deal_from_seed(name, seed)


def test_solve_reads_a_games_own_plain_format(spades):
    text = "spades: " + " ".join(VARIANTS["spades"].cards(3))
    assert run("solve", "-", input=text) == run("solve", "spades", "3")


def test_a_game_sets_its_own_budgets(monkeypatch):
    monkeypatch.setattr(YukonStrategy, "budgets", lambda self, board: Budgets(5, 5))
    assert run("solve", "yukon", "2")["winnable"] is assess("yukon", 2, quick=True).winnable is None
    assert run("solve", "yukon", "2", "--budget", "40000")["winnable"]


def test_no_search_is_loaded_until_it_is_used():
    program = "import sys, samedeal_server.solver; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    for family in {variant.family for variant in VARIANTS.values()}:
        assert f"samedeal_server.games.{family}" in loaded
        assert f"samedeal_server.games.{family}.strategy" not in loaded
