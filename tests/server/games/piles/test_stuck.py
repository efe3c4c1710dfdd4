"""A board is called stuck only if no moves at all would add to its progress."""

import pytest

from samedeal_server.games import board_from_seed
from samedeal_server.games.freecell.rules import FreeCell
from samedeal_server.games.klondike.rules import Klondike
from samedeal_server.games.spider.rules import Spider
from samedeal_server.race.views import stuck
from samedeal_server.solver import bot_plan
from tests.server.games.piles.support import piles_of
from tests.server.games.support import can_gain, played


def spider(*piles):
    """The other piles hold Kings, which cannot move."""
    written = [*piles, *["2C | KD"] * (10 - len(piles))]
    return Spider(piles_of(Spider, **{f"t{i}": pile for i, pile in enumerate(written)}))


def klondike(draws, turned_over=True, **more):
    piles = {
        f"t{i}": f"AC | {card}" for i, card in enumerate(["2C", "2D", "2H", "2S", "9C", "9S", "9D"])
    }
    return Klondike(piles_of(Klondike, **piles | more), draws, turned_over)


@pytest.mark.parametrize(
    ("board", "verdict"),
    [
        (klondike(1, s="5C 5D 5H |"), True),
        (klondike(1, turned_over=False, s="5C 5D 5H |"), False),  # they have not been seen
        (klondike(1, s="5C 8D 5H |"), False),
        (klondike(3, s="5C 8D 5H |"), True),  # the 8 never comes to the top
        (klondike(3, s="5C 8D 5H |", w="6C"), False),
        (spider("2C | 7H 6S", "2C | 7C"), True),  # the 6 can only go to and fro
        (spider("2C | 7H 6S", "2C | 7S"), False),
        (spider("2C | 6S", "2C | 7C"), False),
        (spider("2C | 4H 9H 8S", "2C | 9C", "2C | TS"), False),
        (spider("2C | KS QS JS TS 9S 8S 7S 6S 5S 4S 3S", "2C | 3S 2S AS"), False),
        (FreeCell(piles_of(FreeCell, t0="KS")), False),
    ],
)
def test_the_word_for_a_position(board, verdict):
    assert stuck(board) is verdict


@pytest.mark.slow
@pytest.mark.parametrize("variant", ["klondike", "klondike-3", "freecell", "spider-4"])
def test_where_a_bot_gives_up_the_word_is_often_given_and_always_true(variant):
    called = 0
    for seed in range(1, 21):
        moves = [turn.move for turn in bot_plan(variant, seed, "beginner", "a", undo=False)]
        run, _ = played(board_from_seed(variant, seed), moves)
        for board in filter(stuck, run.boards()):
            called += 1
            assert not can_gain(board, most=500)
    assert called >= 5
