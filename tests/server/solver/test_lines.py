from contextlib import suppress
from itertools import product

import pytest

from samedeal_server.games import VARIANTS, IllegalMove, board_from_seed
from samedeal_server.solver import solve
from samedeal_server.solver.lines import shortened
from tests.server.games.support import after

FREECELL = board_from_seed("freecell", 1)


def test_a_card_that_goes_out_and_back_around_another_move_stays_where_it_is():
    def detours(board):
        for out in board.legal_moves():
            for other in board.play(out).legal_moves():
                if other in board.legal_moves():
                    there = after(board, [out, other])
                    back = (m for m in there.legal_moves() if there.play(m) == board.play(other))
                    yield from ([out, other, move] for move in back)

    boards = (after(FREECELL, line[:n]) for line in [solve(FREECELL).moves] for n in range(40))
    board, moves = next((board, moves) for board in boards for moves in detours(board))
    assert shortened(board, moves) == (moves[1],)


def test_a_turn_of_the_whole_stock_for_nothing_is_left_out():
    board = after(board_from_seed("klondike", 2), "d" * 25)
    assert shortened(board, "d" * 27) == ("d", "d")


def test_a_card_is_taken_from_the_stock_when_it_first_comes_up():
    def plays(board):
        return [move for move in board.legal_moves() if move.startswith("w-")]

    def late_and_soon(board):
        """Pass one card, play a later one, and go round for the first and then a third."""
        for wait, rest in product(range(3, 24), range(1, 24)):
            for first, second in product(plays(board), plays(after(board, "d" * wait))):
                late = [*"d" * wait, second, *"d" * (25 - wait), first, *"d" * rest]
                with suppress(IllegalMove):
                    yield from (([*late, third], first) for third in plays(after(board, late)))

    boards = (after(board_from_seed("klondike", 2), "d" * n) for n in range(26, 50))
    board, (moves, first) = next((each, found) for each in boards for found in late_and_soon(each))
    line = shortened(board, moves)
    assert line[0] == first and len(line) < len(moves)
    assert after(board, line) == after(board, moves)


@pytest.mark.slow
@pytest.mark.parametrize("variant", VARIANTS)
def test_a_shortened_line_still_wins(variant):
    boards = (board_from_seed(variant, seed) for seed in range(1, 30))
    solved = ((board, solve(board, 9000)) for board in boards)
    board, solution = next(each for each in solved if each[1].winnable)
    moves = shortened(board, solution.moves)
    assert after(board, moves).won and len(moves) <= len(solution.moves)
