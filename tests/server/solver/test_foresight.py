"""Telling a mistake from bad luck."""

from samedeal_server.games import board_from_seed
from samedeal_server.games.tripeaks.blind import best_move, best_moves
from samedeal_server.games.tripeaks.view import view
from samedeal_server.games.yukon.strategy import YukonStrategy
from samedeal_server.race.run import Run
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


_DOUBLE_YUKON_21 = """
    t8.8-t5 t8.7-t5 t0.0-t2 t6.6-t0 t5.14-t8 t2.2-t9 t9.12-t2 t4.4-t9 t1.5-t7 t3.4-t0 t0.5-t4
    t2.14-t0 t0.4-t4 t7.14-t9 t9.11-t6 t2.11-t4 t2.7-t7 t2.5-t1 t9.9-t0 collect t9.7-t2 t0.5-t2
    t7.10-t0 t8.8-t9 t5.5-t8 t8.10-t5 t6.5-t8 t9.8-t6 t1.2-t4 collect t2.3-t1 t4.15-t1 collect
    t8.16-t2 t4.7-t1 t8.9-t5 collect t2.4-t5 t5.6-t2 t7.8-t8 t2.14-t1 t8.8-t5 t0.8-t2 t1.0-t5
    t5.7-t1
"""


def test_a_card_is_not_seen_because_its_twin_is(monkeypatch):
    monkeypatch.setattr(YukonStrategy, "careful_moves", lambda *_: [])  # leaves only the shuffles
    run, taken = Run(board_from_seed("double-yukon", 21)), []
    for move in _DOUBLE_YUKON_21.split():
        taken.append((move, run.stands_for(move)))
        run = run.step(*taken[-1])
    found = analyse("double-yukon", 21, taken)
    assert (found.lost_at, found.foreseeable) == (len(taken), False)
