"""Pyramid's search, held against an exhaustive search by the rules."""

from collections import Counter
from random import Random

import pytest

from samedeal_server.games.cards import DECK, RANK
from samedeal_server.games.pyramid.any_order import AnyOrder
from samedeal_server.games.pyramid.position import Position
from samedeal_server.games.pyramid.rules import ALL_SLOTS, SLOTS, Pyramid
from samedeal_server.solver import solve
from tests.server.games.pyramid.support import can_be_won


def small_game(chance):
    """The top three rows and nine other cards, of few ranks, in one of the last two passes."""
    cards = chance.sample([card for card in DECK if RANK[card] in (1, 2, 11, 12)] + ["KS"], 15)
    drawn = chance.randrange(6, 16)
    layout, cleared = (*cards[:6], *["KC"] * (SLOTS - 6)), ALL_SLOTS >> 6 << 6
    stock, waste = tuple(cards[drawn:]), tuple(cards[6:drawn])
    return Pyramid(layout, stock, waste, cleared, chance.randrange(2))


@pytest.mark.parametrize("count", [200, pytest.param(2000, marks=pytest.mark.slow)])
def test_every_verdict_is_that_of_trying_every_move(count):
    chance, kinds = Random(0), Counter()
    for _ in range(count):
        winnable = can_be_won(board := small_game(chance), set())
        assert solve(board).winnable is winnable, board
        layout, cleared, talon, *_ = Position.of_board(board)
        kinds[winnable, AnyOrder(layout).can_clear(cleared, talon)] += 1
    # Won, lost by the order of the stock, and lost in any order.
    assert kinds.keys() == {(True, True), (False, True), (False, False)}
    assert min(kinds.values()) > count / 20
