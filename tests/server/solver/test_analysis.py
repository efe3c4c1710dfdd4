import pytest

from bench.analysis import faults_of, lost_games
from samedeal_server.games import (
    VARIANTS,
    board_from_seed,
)
from samedeal_server.games.strategy import Budgets
from samedeal_server.games.tripeaks.strategy import TriPeaksStrategy
from samedeal_server.games.yukon.strategy import YukonStrategy
from samedeal_server.solver import Solution, analyse, analysis_jobs, solve
from tests.server.games.support import (
    after,
    assert_wins_as_drawn,
    steps,
)


@pytest.mark.parametrize("variant", ["tripeaks", "triple-yukon"])
def test_a_player_who_stopped_early_gets_a_line_from_the_start_and_one_from_there(variant):
    board = board_from_seed(variant, 2)
    moves = solve(board).moves[:20]
    found = analyse(variant, 2, steps(*moves))
    assert (found.winnable, found.last_winnable, found.lost_at) == (True, 20, None)
    assert [line.origin for line in found.lines] == ["start", "stop"]
    assert_wins_as_drawn(variant, found.lines[0], board)
    assert_wins_as_drawn(variant, found.lines[1], after(board, moves))


@pytest.mark.parametrize("variant", ["tripeaks", "triple-yukon"])
def test_a_winner_gets_only_the_line_from_the_start(variant):
    found = analyse(variant, 2, steps(*solve(board_from_seed(variant, 2)).moves))
    assert ([line.origin for line in found.lines], found.last_winnable) == (["start"], None)


def test_a_player_who_never_moved_could_last_win_at_the_deal():
    found = analyse("tripeaks", 2, [])
    assert [line.origin for line in found.lines] == ["start", "last_winnable"]
    assert (found.last_winnable, found.lost_at) == (0, None)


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
    search = YukonStrategy.search

    def failing_at_the_start(self, on, *rest):
        return Solution(None, ()) if on == board else search(self, on, *rest)

    monkeypatch.setattr(YukonStrategy, "search", failing_at_the_start)
    found = analyse("yukon", 2, taken)
    assert found.winnable
    assert_wins_as_drawn("yukon", found.lines[0], board)


@pytest.mark.parametrize("variant", ["freecell", "pyramid"])
def test_a_lost_game_is_blamed_on_the_move_after_the_last_position_that_could_be_won(variant):
    game = VARIANTS[variant]
    analysed = ((seed, taken, analyse(game, seed, taken)) for seed, taken in lost_games(game))
    seed, taken, found = next(each for each in analysed if each[2].lost_at)
    assert [line.origin for line in found.lines] == ["start", "last_winnable"]
    assert found.last_winnable < found.lost_at
    assert [*faults_of(game, seed, taken, found)] == []
    assert found.foreseeable or variant != "freecell"  # it hides no card


def test_a_search_that_runs_out_blames_no_move(monkeypatch):
    proven, search = analyse("tripeaks", 42, steps(*"d" * 23)), TriPeaksStrategy.search

    def proving_nothing(self, *arguments):
        found = search(self, *arguments)
        return found if found.winnable else Solution(None, ())

    monkeypatch.setattr(TriPeaksStrategy, "search", proving_nothing)
    found = analyse("tripeaks", 42, steps(*"d" * 23))
    assert found.last_winnable == proven.lost_at - 1
    assert (found.lost_at, found.foreseeable) == (None, None)


def test_a_circle_of_moves_leaves_the_game_as_winnable_as_before():
    assert solve(board_from_seed("klondike", 2)).winnable
    found = analyse("klondike", 2, steps(*"d" * 100))
    assert (found.last_winnable, found.lines[-1].origin) == (100, "stop")


def test_searches_that_settle_nothing_stay_within_one_budget(monkeypatch):
    moves, budgets = solve(board_from_seed("yukon", 2)).moves[:-1], []

    def undecided(self, board, budget, report):
        budgets.append(budget)
        return Solution(None, ())

    monkeypatch.setattr(YukonStrategy, "search", undecided)
    monkeypatch.setattr(YukonStrategy, "budgets", lambda self, board: Budgets(1000, 900))
    jobs, percents = analysis_jobs(VARIANTS["yukon"], 2, steps(*moves)), []
    with pytest.raises(StopIteration) as end:
        job = next(jobs)
        while True:
            percents.append(job.percent)
            job = jobs.send(job.run())
    assert (end.value.value.winnable, end.value.value.lines) == (None, [])
    assert (sum(budgets), max(budgets)) == (4000, 900)
    assert percents == sorted(percents) and percents[0] < percents[-1] < 100
