import pytest

from samedeal_server.games import (
    IllegalMove,
    board_from_seed,
)
from samedeal_server.games.tripeaks.rules import FITS


def test_a_half_covered_card_of_the_right_rank_is_refused():
    board = board_from_seed("tripeaks", 1)
    board = board._replace(waste=min(FITS[board.layout[18]])).play("p18")
    board = board._replace(waste=min(FITS[board.layout[9]]))
    assert "p9" not in board.legal_moves()
    with pytest.raises(IllegalMove):
        board.play("p9")
