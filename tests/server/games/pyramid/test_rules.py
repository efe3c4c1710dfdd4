from itertools import islice
from random import Random

import pytest

from samedeal_server.games import VARIANTS, board_from_deal, board_from_seed
from samedeal_server.games.pyramid.rules import ALL_SLOTS, Pyramid
from samedeal_server.race.views import stuck
from samedeal_server.solver import solve
from tests.server.games.pyramid.support import can_be_won
from tests.server.games.support import after, can_gain
from tests.support.reference import reference_games


def tip(card, stock="", waste="", redeals=0):
    return Pyramid((card,) * 28, (*stock.split(),), (*waste.split(),), ALL_SLOTS - 1, redeals)


def late_positions(count):
    """From games of random moves, in their last pass or near it."""
    chance = Random(0)
    for seed in range(count):
        board = board_from_seed("pyramid", seed)
        left = chance.randrange(24)
        while (moves := board.legal_moves()) and 12 * board.redeals + len(board.stock) > left:
            board = board.play(chance.choice([move for move in moves if move != "d"] or moves))
        yield board


def test_the_waste_turns_over_twice():
    board = after(tip("5C", "2C 3C", redeals=2), ["d"] * 8)
    assert (board.waste, board.legal_moves()) == (("2C", "3C"), [])


@pytest.mark.parametrize(
    ("board", "verdict"),
    [
        (tip("5C", "2C 3C", redeals=1), True),
        (tip("5C", "2C 8C"), False),
        (tip("5C", "2C", "8C 3C"), True),
        (tip("5C", "2C", "8C 3C", redeals=1), False),
        (tip("5C", "TC", "8C KC 3C"), False),
        (tip("5C", "2C 3C", redeals=2), False),  # the 3 has not been seen
        (tip("KC"), False),
    ],
)
def test_it_is_stuck_when_no_partner_can_come_up(board, verdict):
    assert stuck(board) is verdict


def test_it_is_never_called_stuck_while_a_slot_can_be_cleared():
    called = [board for board in late_positions(60) if stuck(board)]
    assert len(called) > 10 and not any(map(can_gain, called))


def test_verdicts_agree_with_trying_every_legal_move():
    boards = list(late_positions(100))
    verdicts = [solve(board).winnable for board in boards]
    assert verdicts == [can_be_won(board, set()) for board in boards]
    assert set(verdicts) == {True, False}


@pytest.mark.parametrize("deals", [12, pytest.param(150, marks=pytest.mark.slow)])
def test_no_verdict_goes_against_a_published_one(deals):
    games = list(islice(reference_games("pyramid-1500.jsonl"), deals))
    verdicts = [solve(board_from_deal(game), 5000).winnable for game in games]
    assert all(ours in (None, game["winnable"]) for ours, game in zip(verdicts, games, strict=True))
    assert {True, False} <= set(verdicts)


def test_clients_are_told_which_ranks_pair():
    fits = VARIANTS["pyramid"].game.fits()
    assert [fits.ranks[rank] for rank in "A67QK"] == [["Q"], ["7"], ["6"], ["A"], []]
    assert fits.alone == ["K"]
