import pytest

from samedeal_server.games import (
    VARIANTS,
    board_from_seed,
)
from samedeal_server.race.run import Run
from samedeal_server.solver.hints import hint_for
from tests.server.games.support import (
    followed,
)
from tests.server.games.yukon.support import YUKONS, ending, only_way_on_is_back, random_ending


@pytest.mark.parametrize("variant", YUKONS)
@pytest.mark.parametrize("seed", [2, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 3))])
def test_following_yukon_hints_never_repeats_a_position_and_comes_to_an_end(variant, seed):
    runs = followed(variant, Run(board_from_seed(variant, seed)))
    assert len({run.board for run in runs}) == len(runs) < 1000
    assert runs[-1].board.progress > 0


def test_following_hints_in_cramped_endings_never_repeats_a_position():
    for number in range(60):
        runs = followed("yukon", Run(random_ending(number)))
        assert len({run.board for run in runs}) == len(runs) < 1000


def test_a_position_whose_only_way_on_is_a_card_back_from_a_foundation_is_not_stuck():
    board = only_way_on_is_back()
    assert all(move.startswith("f") for move in board.legal_moves())
    assert followed("yukon", Run(board))[-1].board.won


def test_a_hint_takes_back_the_players_own_move_if_that_is_the_only_way_on():
    run = Run(ending("KC", "KD")).step("fQD-t0")
    assert followed("yukon", run)[-1].board.won


def test_there_is_no_hint_when_the_legal_moves_lead_nowhere():
    board = ending("KD QD JC KC | QC", "QS | KS")
    assert board.legal_moves()
    assert hint_for(VARIANTS["yukon"], Run(board)) is None
