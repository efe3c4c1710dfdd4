import pytest

from samedeal_server.games import VARIANTS, board_from_seed


@pytest.mark.parametrize("variant", VARIANTS)
def test_asking_for_the_legal_moves_changes_nothing(variant):
    board, fresh = board_from_seed(variant, 1), board_from_seed(variant, 1)
    legal = board.legal_moves()
    board.legal_moves().clear()
    assert legal and board.legal_moves() == legal
    assert board == fresh and hash(board) == hash(fresh)
    assert [*map(board.play, legal)] == [*map(fresh.play, legal)]
