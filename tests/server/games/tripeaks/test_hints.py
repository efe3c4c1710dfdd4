import pytest

from samedeal_protocol.boards import TriPeaksView
from samedeal_server.games import (
    VARIANTS,
    board_from_seed,
)
from samedeal_server.games.tripeaks.blind import best_move
from samedeal_server.race.run import Run
from samedeal_server.solver.hints import hint_for
from tests.server.games.support import (
    followed,
)


def peaks(waste, base, stock=5):
    slots = ["?"] * 18 + [None if card == "-" else card for card in base.split()]
    return TriPeaksView(slots=slots, waste=waste, stock=stock)


def test_a_tripeaks_hint_starts_the_longest_chain():
    assert best_move(peaks("5C", "- 4D KC KD KH 6S QC 7S QD 8S")) == "p23"


def test_among_equal_chains_a_tripeaks_hint_turns_a_card():
    assert best_move(peaks("5C", "4H KS KC KD KH QS QC - 4D QD")) == "p26"


def test_among_plays_that_turn_nothing_a_tripeaks_hint_keeps_the_peaks_even():
    view = peaks("5C", "- - KC KD KH QS QC 4H QD JD")
    view.slots[9] = "4D"
    assert best_move(view) == "p25"


def test_a_tripeaks_hint_draws_only_when_nothing_plays():
    for seed in range(20):
        for run in followed("tripeaks", Run(board_from_seed("tripeaks", seed))):
            legal = run.board.legal_moves()
            assert (hint_for(VARIANTS["tripeaks"], run) == "d") == (legal == ["d"])
            assert (hint_for(VARIANTS["tripeaks"], run) is None) == (legal == [])


@pytest.mark.parametrize("deals", [100, pytest.param(1000, marks=pytest.mark.slow)])
def test_hints_alone_win_half_of_the_tripeaks_deals(deals):
    boards = (board_from_seed("tripeaks", seed) for seed in range(1, deals + 1))
    assert sum(followed("tripeaks", Run(board))[-1].board.won for board in boards) >= deals / 2
