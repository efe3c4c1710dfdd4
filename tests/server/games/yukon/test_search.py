from random import Random

import pytest

from samedeal_server.games import (
    board_from_seed,
)
from samedeal_server.games.piles.packed import notation
from samedeal_server.games.yukon.position import Position
from samedeal_server.race.views import view
from samedeal_server.solver import Solution, solve
from tests.server.games.yukon.support import YUKONS, can_be_won, only_way_on_is_back, random_ending


def test_a_search_that_runs_out_of_budget_is_undecided_and_not_unwinnable():
    board = board_from_seed("triple-yukon", 1)
    assert solve(board, 50) == Solution(None, ())
    assert solve(board).winnable


def test_a_search_gives_the_same_line_whatever_was_searched_before():
    first = solve(board_from_seed("double-yukon", 1))
    solve(board_from_seed("double-yukon", 2))
    assert solve(board_from_seed("double-yukon", 1)) == first


def test_a_win_that_needs_a_card_back_from_a_foundation_is_found():
    solution = solve(only_way_on_is_back())
    assert solution.winnable
    assert any(move.startswith("f") for move in solution.moves)


def test_yukon_verdicts_agree_with_trying_every_legal_move():
    verdicts = [solve(random_ending(number)).winnable for number in range(60)]
    assert verdicts == [can_be_won(random_ending(number)) for number in range(60)]
    assert set(verdicts) == {True, False}


@pytest.mark.parametrize("variant", YUKONS)
def test_the_packed_position_moves_as_the_rules_do(variant):
    board, chance = board_from_seed(variant, 2), Random(0)
    for step in solve(board).moves[:-1]:
        board = board.play(step)
        position = Position.of_board(board)
        assert position.hidden() == Position.of_view(view(board))
        moves = position.moves(thorough=True)
        ours = {position.play(move).key for move in moves}
        theirs = {Position.of_board(board.play(move)).key for move in board.legal_moves()}
        assert ours - {position.key} == theirs - {position.key}
        move = chance.choice(moves)
        assert position.play(move) == Position.of_board(board.play(notation(move)))
        assert position.cost() + position.move_cost(move) == position.play(move).cost()


@pytest.mark.parametrize("seed", [6, 18, 43, 91, 147])
def test_a_deal_with_too_many_positions_to_visit_is_proven_lost(seed):
    assert solve(board_from_seed("yukon", seed), 2000).winnable is False
