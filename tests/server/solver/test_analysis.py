import pytest

from samedeal_server.games import (
    board_from_seed,
)
from samedeal_server.games.yukon.strategy import YukonStrategy
from samedeal_server.solver import Solution, analyse, solve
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
    assert (found.winnable, found.lost_at) == (True, None)
    assert [line.origin for line in found.lines] == ["start", "stop"]
    assert_wins_as_drawn(variant, found.lines[0], board)
    assert_wins_as_drawn(variant, found.lines[1], after(board, moves))


@pytest.mark.parametrize("variant", ["tripeaks", "triple-yukon"])
def test_a_winner_and_a_player_who_never_moved_get_only_the_line_from_the_start(variant):
    for moves in (solve(board_from_seed(variant, 2)).moves, ()):
        assert [line.origin for line in analyse(variant, 2, steps(*moves)).lines] == ["start"]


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
