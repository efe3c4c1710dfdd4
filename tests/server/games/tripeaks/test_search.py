import pytest

from samedeal_server.games import (
    board_from_deal,
)
from samedeal_server.solver import solve
from tests.server.games.support import (
    after,
)
from tests.support.reference import reference_games


@pytest.mark.parametrize("every", [50, pytest.param(1, marks=pytest.mark.slow)])
def test_the_public_tripeaks_deals_come_out_as_published(every):
    deals = reference_games("tripeaks-1500.jsonl")
    assert (len(deals), sum(deal["winnable"] for deal in deals)) == (1500, 1457)
    for deal in deals[::every]:
        board = board_from_deal(deal)
        solution = solve(board)
        assert (solution.winnable, solution.max_cleared) == (deal["winnable"], deal["max_cleared"])
        assert after(board, solution.moves).progress == deal["max_cleared"]
