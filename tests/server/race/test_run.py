import pytest
from hypothesis import given

from samedeal_server.race import views
from samedeal_server.race.run import Run
from samedeal_server.rules import IllegalMove, board_from_seed
from tests.support.games import winning_line
from tests.support.strategies import randoms, seeded, seeds, variants, wander


@seeded
@given(variants, seeds, randoms)
def test_undo_restores_the_board_and_redo_undoes_that(variant, seed, random):
    before = Run(board_from_seed(variant, seed))
    for move, _, run in wander(before, random, 60):
        if move != "undo" and not run.board.won:
            undone = run.step("undo")
            assert undone.board == before.board
            assert undone.step("redo").board == run.board
        before = run


@seeded
@given(variants, seeds, randoms)
def test_each_change_turns_one_view_into_the_next(variant, seed, random):
    board = board_from_seed(variant, seed)
    for _, _, run in wander(Run(board), random, 60):
        assert views.change(board, run.board).applied_to(views.view(board)) == views.view(run.board)
        board = run.board


def test_a_new_move_ends_what_could_be_redone():
    run = Run(board_from_seed("tripeaks", 1)).step("d").step("undo").step("d")
    with pytest.raises(IllegalMove, match="nothing to play again"):
        run.step("redo")


def test_a_win_cannot_be_undone():
    run = Run(board_from_seed("tripeaks", 1))
    for move in winning_line("tripeaks"):
        run = run.step(move)
    assert run.board.legal_moves() == []
    with pytest.raises(IllegalMove, match="after the win"):
        run.step("undo")
