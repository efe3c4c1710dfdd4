import pytest

from samedeal_server.games import (
    VARIANTS,
    board_from_seed,
)
from samedeal_server.solver import hint, solve


@pytest.mark.parametrize("variant", ["tripeaks", "yukon"])
def test_there_is_no_hint_after_a_win(variant):
    line = solve(board_from_seed(variant, 2)).moves
    assert hint(variant, 2, [(move, ()) for move in line]) is None


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("times", [500, pytest.param(9_999, marks=pytest.mark.slow)])
def test_a_hint_is_for_the_board_that_undo_and_redo_leave(variant, times):
    first = hint(variant, 2, [])
    steps = [(first, ()), *[("undo", ()), ("redo", ())] * times]
    assert hint(variant, 2, steps) == hint(variant, 2, steps[:1])
    assert hint(variant, 2, [*steps, ("undo", ())]) == first
