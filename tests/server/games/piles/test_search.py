"""The packed positions of Klondike, FreeCell and Spider, held against the rules."""

from random import Random

import pytest

from samedeal_server.games import VARIANTS, board_from_seed
from samedeal_server.games.freecell import position as freecell
from samedeal_server.games.freecell.rules import FreeCell
from samedeal_server.games.klondike import position as klondike
from samedeal_server.games.klondike.rules import Klondike
from samedeal_server.games.piles.packed import UNKNOWN
from samedeal_server.games.piles.talon import remembered
from samedeal_server.games.spider import position as spider
from samedeal_server.games.spider.rules import Spider
from samedeal_server.race.run import Run
from samedeal_server.race.views import view
from samedeal_server.solver import Solution, solve
from tests.server.games.piles.support import piles_of
from tests.server.games.support import after, followed, played

PACKED = {
    Klondike: klondike.Position.of_board,
    FreeCell: lambda board: freecell.Position.of_view(view(board)),
    Spider: spider.Position.of_board,
}


@pytest.mark.parametrize("variant", ["klondike", "klondike-3", "freecell", "spider-2"])
def test_a_thorough_search_leaves_out_no_legal_move(variant):
    """That is what makes "unwinnable" a proof."""
    boards = (board_from_seed(variant, seed) for seed in range(1, 9))
    board, line = next((each, line) for each in boards if (line := solve(each, 2000).moves))
    pack, chance = PACKED[type(board)], Random(0)
    for step in line[:-1]:
        position = pack(board := board.play(step))
        moves = position.moves(thorough=True)
        ours = {position.key, *(position.play(move).key for move in moves)}
        for each in drawn_through(board):
            plays = [move for move in each.legal_moves() if move != "d" or type(board) is Spider]
            # After a draw, only the waste offers anything new.
            plays = [move for move in plays if each == board or move[0] == "w"]
            assert {pack(each.play(move)).key for move in plays} <= ours
        move = chance.choice(moves)
        assert position.play(move) == pack(after(board, position.spelled(move)))
        cost = position.cost() + position.move_cost(move)
        assert cost == pytest.approx(position.play(move).cost(), abs=0.5)  # less the draws' effort


def drawn_through(board):
    boards = [board]
    while type(board) is Klondike and "d" in board.legal_moves():
        if (board := board.play("d")) in boards:
            break
        boards.append(board)
    return boards


def test_a_lost_position_is_proven_lost():
    kings = {f"t{pile}": "2S | KS" for pile in range(2, 10)}
    board = Spider(piles_of(Spider, t0="2S | 7S 6S", t1="2S | 7S", **kings))
    assert solve(board) == Solution(False, ())


@pytest.mark.parametrize("variant", ["klondike", "freecell", "spider-1"])
def test_a_search_that_runs_out_of_budget_is_undecided(variant):
    assert solve(board_from_seed(variant, 1), 20) == Solution(None, ())


@pytest.mark.parametrize("variant", ["klondike", "klondike-3"])
def test_the_stock_is_remembered_as_far_as_it_has_been_seen(variant):
    game = VARIANTS[variant].game
    start = board_from_seed(variant, 2)
    assert set(remembered([game.view(start)])) == {UNKNOWN}
    runs = followed(variant, Run(start), limit=70)
    for _ in range(5):
        runs.append(runs[-1].step("d"))
    assert runs[-1].board.turned_over
    for run in runs:
        talon = klondike.Position.of_board(run.board).talon
        seen = len(talon) if run.board.turned_over else len(run.board.waste)
        assert remembered(map(game.view, run.boards())) == talon[:seen].ljust(
            len(talon), bytes([UNKNOWN])
        )


def test_hints_alone_win_freecell_even_after_the_player_has_used_two_cells():
    run, _ = played(board_from_seed("freecell", 2), ["t0-c", "t1-c"])
    assert followed("freecell", run)[-1].board.won
