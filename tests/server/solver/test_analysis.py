import pytest

from samedeal_server.race.views import view
from samedeal_server.rules import board_from_seed
from samedeal_server.solver import Solution, analyse, analysis, solve
from tests.server.solver.positions import after

# Seed 42 has 7S on the waste, 9S 8D 2H 4C 3D JD 2C 8C 2S AS in slots 18-27, and 3C to draw.
SEED = 42
PEAKS = board_from_seed("tripeaks", SEED)


def steps(*moves):
    return [(move, ()) for move in moves]


def assert_wins_as_drawn(line, board):
    shown = line.board
    assert shown == view(board)
    for step in line.steps:
        board, shown = board.play(step.move), step.change.applied_to(shown)
        assert (shown, step.progress) == (view(board), board.progress)
    assert board.won


@pytest.mark.parametrize("variant", ["tripeaks", "triple-yukon"])
def test_a_player_who_stopped_early_gets_a_line_from_the_start_and_one_from_there(variant):
    board = board_from_seed(variant, 2)
    moves = solve(board).moves[:20]
    found = analyse(variant, 2, steps(*moves))
    assert (found.winnable, found.lost_at) == (True, None)
    assert [line.origin for line in found.lines] == ["start", "stop"]
    assert_wins_as_drawn(found.lines[0], board)
    assert_wins_as_drawn(found.lines[1], after(board, moves))


@pytest.mark.parametrize("variant", ["tripeaks", "triple-yukon"])
def test_a_winner_and_a_player_who_never_moved_get_only_the_line_from_the_start(variant):
    for moves in (solve(board_from_seed(variant, 2)).moves, ()):
        assert [line.origin for line in analyse(variant, 2, steps(*moves)).lines] == ["start"]


def test_the_move_that_threw_the_win_away_is_named():
    found = analyse("tripeaks", SEED, steps(*"d" * 23))
    assert solve(after(PEAKS, "d" * (found.lost_at - 1))).winnable
    assert not solve(after(PEAKS, "d" * found.lost_at)).winnable
    assert (found.max_cleared, [line.origin for line in found.lines]) == (28, ["start"])


def test_a_losing_move_that_was_taken_back_is_forgiven_until_it_is_redone():
    n = analyse("tripeaks", SEED, steps(*"d" * 23)).lost_at
    assert analyse("tripeaks", SEED, steps(*"d" * n, "undo")).lost_at is None
    assert analyse("tripeaks", SEED, steps(*"d" * n, "undo", "redo")).lost_at == n + 2


def test_draws_made_while_a_card_played_and_the_longest_chain_are_counted():
    moves = ["p19", "undo", "d", "p21", "p22", "p24", "p27", "p26", "d"]
    found = analyse("tripeaks", SEED, steps(*moves))
    assert (found.needless_draws, found.longest_chain) == ([3], 5)


def test_an_unwinnable_deal_was_never_thrown_away():
    solutions = ((seed, solve(board_from_seed("tripeaks", seed))) for seed in range(200))
    seed, solution = next(pair for pair in solutions if not pair[1].winnable)
    found = analyse("tripeaks", seed, steps(*"d" * 23))
    assert (found.winnable, found.lines, found.lost_at) == (False, [], None)
    assert found.max_cleared == solution.max_cleared < 28


@pytest.mark.parametrize("variant", ["tripeaks", "triple-yukon"])
def test_twenty_thousand_steps_are_analysed_by_where_they_end(variant):
    first = solve(board_from_seed(variant, 2)).moves[0]
    found = analyse(variant, 2, steps(first, *["undo", "redo"] * 9_999))
    assert found.lines == analyse(variant, 2, steps(first)).lines


def test_a_player_who_beat_the_search_supplies_the_line(monkeypatch):
    board = board_from_seed("yukon", 2)
    line = solve(board).moves
    cut = next(n for n in range(1, len(line)) if after(board, line[:n]).collectable())
    collected = tuple(after(board, line[:cut]).collectable())
    taken = [*steps(*line[:cut], "undo", "redo"), ("collect", collected)]
    monkeypatch.setattr(
        analysis, "solve", lambda on, *budget: Solution(None, ()) if on == board else solve(on)
    )
    found = analyse("yukon", 2, taken)
    assert found.winnable
    assert_wins_as_drawn(found.lines[0], board)
