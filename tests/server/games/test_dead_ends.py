"""The search that proves a board stuck where the quick check cannot."""

import pytest

from samedeal_server.games import VARIANTS, board_from_seed
from samedeal_server.games.klondike.rules import Klondike
from samedeal_server.games.spider.rules import Spider
from samedeal_server.race.views import search_stuck, stuck
from samedeal_server.solver import bot_plan
from tests.server.games.piles.support import piles_of
from tests.server.games.support import can_gain, played


@pytest.mark.parametrize(
    ("variant", "seed"), [("yukon", 11), ("klondike", 8), ("klondike-3", 13), ("freecell", 4)]
)
def test_a_dead_end_that_the_quick_check_misses_is_proven(variant, seed):
    moves = [turn.move for turn in bot_plan(variant, seed, "beginner", "a", undo=False)]
    board = played(board_from_seed(variant, seed), moves)[0].board
    assert not stuck(board) and search_stuck(board, 20_000)
    assert not can_gain(board, most=2000)
    assert search_stuck(board, 1) is None


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_new_deal_is_not_stuck(variant):
    assert not search_stuck(board_from_seed(variant, 1), 200)


@pytest.mark.parametrize("hidden", ["2C", "7S", "9H"])
def test_a_card_that_can_be_turned_is_never_looked_at(hidden):
    """Parting the 5 from the 6 costs the point that turning a card under the 6 gains."""
    piles = [f"{hidden} | 6H 5H", "2D | 6C", "2D | 7C", *["2D | KD"] * 7]
    board = Spider(piles_of(Spider, **{f"t{i}": pile for i, pile in enumerate(piles)}))
    assert search_stuck(board, 20_000) is False


def test_a_stock_that_has_not_been_seen_proves_nothing():
    piles = piles_of(Klondike, t0="AC | 2C", s="5C 5D 5H |")
    assert search_stuck(Klondike(piles, 1, turned_over=True), 200)
    assert search_stuck(Klondike(piles, 1, turned_over=False), 200) is False


@pytest.mark.slow
@pytest.mark.parametrize("variant", ["yukon", "klondike-3", "freecell", "spider-4", "pyramid"])
def test_the_search_never_calls_a_board_stuck_that_can_gain(variant):
    called = 0
    for seed in range(1, 7):
        moves = [turn.move for turn in bot_plan(variant, seed, "beginner", "a", undo=False)]
        for board in [*played(board_from_seed(variant, seed), moves)[0].boards()][:10]:
            if search_stuck(board, 2000):
                called += 1
                assert not can_gain(board, most=1000)
    assert called
