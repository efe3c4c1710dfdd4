import pytest

from samedeal_server.games import (
    board_from_seed,
)
from samedeal_server.solver import solve
from tests.server.games.support import (
    after,
)


@pytest.mark.parametrize("variant", ["tripeaks", "triple-yukon"])
def test_a_game_can_be_solved_from_any_point_of_a_winning_line(variant):
    board = board_from_seed(variant, 2)
    line = solve(board).moves
    for played in (len(line) // 2, len(line)):
        middle = after(board, line[:played])
        assert after(middle, solve(middle).moves).won
