from random import Random

import pytest

from samedeal_protocol.boards import TriPeaksView
from samedeal_server.games.tripeaks.blind import best_move
from samedeal_server.race.run import Run
from samedeal_server.rules import VARIANTS, board_from_seed
from samedeal_server.solver import hint, solve
from samedeal_server.solver.hints import hint_for
from tests.server.solver.positions import (
    YUKONS,
    ending,
    only_way_on_is_back,
    random_ending,
    with_hidden_cards_shuffled,
)


def followed(run, limit=1000):
    """Each run on the way, as hints are followed until there are none."""
    runs = [run]
    while len(runs) <= limit and (move := hint_for(runs[-1])):
        runs.append(runs[-1].step(move))
    return runs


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
        for run in followed(Run(board_from_seed("tripeaks", seed))):
            legal = run.board.legal_moves()
            assert (hint_for(run) == "d") == (legal == ["d"])
            assert (hint_for(run) is None) == (legal == [])


def test_hints_alone_win_half_of_a_thousand_tripeaks_deals():
    boards = (board_from_seed("tripeaks", seed) for seed in range(1, 1001))
    assert sum(followed(Run(board))[-1].board.won for board in boards) >= 500


@pytest.mark.parametrize("variant", YUKONS)
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_following_yukon_hints_never_repeats_a_position_and_comes_to_an_end(variant, seed):
    runs = followed(Run(board_from_seed(variant, seed)))
    assert len({run.board for run in runs}) == len(runs) < 1000
    assert runs[-1].board.progress > 0


def test_following_hints_in_cramped_endings_never_repeats_a_position():
    for number in range(60):
        runs = followed(Run(random_ending(number)))
        assert len({run.board for run in runs}) == len(runs) < 1000


def test_a_position_whose_only_way_on_is_a_card_back_from_a_foundation_is_not_stuck():
    board = only_way_on_is_back()
    assert all(move.startswith("f") for move in board.legal_moves())
    assert followed(Run(board))[-1].board.won


def test_a_hint_takes_back_the_players_own_move_if_that_is_the_only_way_on():
    run = Run(ending("KC", "KD")).step("fQD-t0")
    assert followed(run)[-1].board.won


def test_there_is_no_hint_when_the_legal_moves_lead_nowhere():
    board = ending("KD QD JC KC | QC", "QS | KS")
    assert board.legal_moves()
    assert hint_for(Run(board)) is None


@pytest.mark.parametrize("variant", ["tripeaks", "yukon"])
def test_there_is_no_hint_after_a_win(variant):
    line = solve(board_from_seed(variant, 2)).moves
    assert hint(variant, 2, [(move, ()) for move in line]) is None


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_hint_is_for_the_board_that_undo_and_redo_leave(variant):
    first = hint(variant, 2, [])
    steps = [(first, ()), *[("undo", ()), ("redo", ())] * 9_999]
    assert hint(variant, 2, steps) == hint(variant, 2, steps[:1])
    assert hint(variant, 2, [*steps, ("undo", ())]) == first


@pytest.mark.parametrize("variant", VARIANTS)
def test_permuting_hidden_cards_never_changes_a_hint(variant):
    start, chance = board_from_seed(variant, 3), Random(0)
    run, moves, twins = Run(start), [], set()
    while len(moves) < 40 and (move := hint_for(run)):
        twin = Run(with_hidden_cards_shuffled(start, run.board, chance))
        twins.add(twin.board)
        for earlier in moves:
            twin = twin.step(earlier)
        assert hint_for(twin) == move
        run = run.step(move)
        moves.append(move)
    assert len(twins) > 10
