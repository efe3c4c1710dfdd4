import pytest

from samedeal_server.games import IllegalMove, board_from_seed
from samedeal_server.race.run import Run
from tests.support.games import winning_line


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
