from random import Random

import pytest

from samedeal_server.games import board_from_seed
from samedeal_server.games.cards import DECK, RANK
from samedeal_server.games.piles.pile import Pile
from samedeal_server.games.yukon.rules import Yukon
from samedeal_server.race.run import Run
from samedeal_server.race.views import stuck
from tests.server.games.support import can_gain, followed
from tests.server.games.yukon.support import ending, only_way_on_is_back


def cramped(decks, chance):
    """The high cards in a few piles, so that every position can be visited."""
    heights = tuple(chance.randint(8 + decks, 11 + decks) for _ in range(4 * decks))
    cards = [
        card
        for place, height in enumerate(heights)
        for card in DECK[place // decks * 13 :][:13]
        if RANK[card] > height
    ]
    chance.shuffle(cards)
    count = chance.randint(2, 4)
    dealt = [(cards[i::count], chance.randint(0, 2)) for i in range(count)]
    piles = [
        Pile(tuple(pile[:-1][:down]), tuple(pile[len(pile[:-1][:down]) :])) for pile, down in dealt
    ]
    return Yukon(tuple(piles), heights, 21)


@pytest.mark.parametrize("decks", [1, 2])
@pytest.mark.parametrize("boards", [1500, pytest.param(20_000, marks=pytest.mark.slow)])
def test_a_board_is_never_called_stuck_if_any_moves_would_gain(decks, boards):
    chance = Random(boards)
    called = [board for _ in range(boards) if stuck(board := cramped(decks, chance))]
    assert not any(map(can_gain, called))
    assert sum(bool(board.legal_moves()) for board in called) >= 5


def test_the_dead_end_of_seed_27_is_called_stuck_although_moves_are_legal():
    *before, end = followed("yukon", Run(board_from_seed("yukon", 27)))
    assert end.board.legal_moves()
    assert stuck(end.board)
    assert not any(stuck(run.board) for run in before if run.board.progress < end.board.progress)


@pytest.mark.slow
def test_most_dead_ends_that_hints_lead_to_are_called_stuck_and_rightly():
    ends = [followed("yukon", Run(board_from_seed("yukon", n)))[-1].board for n in range(1, 51)]
    lost = [board for board in ends if not board.won]
    called = [board for board in lost if stuck(board)]
    assert len(called) >= 0.85 * len(lost)
    assert not any(map(can_gain, called))


def test_a_board_whose_only_way_on_is_a_card_back_from_a_foundation_is_not_stuck():
    assert not stuck(only_way_on_is_back())


def test_a_won_board_is_not_stuck():
    assert not stuck(ending("", ""))
