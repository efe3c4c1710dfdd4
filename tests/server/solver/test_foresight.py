"""Telling a mistake from bad luck."""

from samedeal_server.games import board_from_seed
from samedeal_server.games.tripeaks.blind import best_move, best_moves
from samedeal_server.games.tripeaks.view import view
from samedeal_server.solver import analyse, solve
from tests.server.games.support import after, assert_wins_as_drawn, steps


def well_played(seed, count):
    """The first moves of a TriPeaks deal as the hints would make them, and the board then."""
    board, moves = board_from_seed("tripeaks", seed), []
    for _ in range(count):
        moves.append(best_move(view(board)))
        board = board.play(moves[-1])
    return moves, board


def verdict(seed, moves):
    found = analyse("tripeaks", seed, steps(*moves))
    assert found.lost_at == len(moves)
    return found.foreseeable


def test_drawing_past_the_play_that_was_needed_is_a_mistake_and_the_line_makes_that_play():
    board = after(board_from_seed("tripeaks", 2), "ddd")
    found = analyse("tripeaks", 2, steps(*"dddd"))
    assert (found.lost_at, found.foreseeable) == (4, True)
    assert found.lines[-1].steps[0].move in best_moves(view(board))
    assert_wins_as_drawn("tripeaks", found.lines[-1], board)


def test_the_wrong_one_of_two_moves_that_look_alike_is_bad_luck_though_the_hint_guesses_right():
    moves, board = well_played(74, 29)
    hinted, other = best_moves(view(board))
    assert solve(board.play(hinted)).winnable
    assert verdict(74, [*moves, other]) is False


def test_that_move_is_a_mistake_once_moves_that_were_undone_have_shown_the_cards():
    moves, board = well_played(74, 29)
    for peek in (solve(board).moves[:-1], "d" * len(board.stock)):
        moves += [*peek, *["undo"] * len(peek)]
    assert verdict(74, [*moves, best_moves(view(board))[1]]) is True


def test_a_move_that_loses_whatever_the_order_of_the_stock_is_a_mistake():
    moves, board = well_played(2, 46)
    assert len(board.stock) == 3 and best_moves(view(board)) == ["p1", "p2"]
    assert verdict(2, [*moves, "p2"]) is True
