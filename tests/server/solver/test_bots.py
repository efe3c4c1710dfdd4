from statistics import median

import pytest

from samedeal_server.games import (
    VARIANTS,
    board_from_seed,
)
from samedeal_server.race.run import Run
from samedeal_server.solver import bot_plan
from samedeal_server.solver.bots import bot_turns
from tests.server.games.support import (
    LEVELS,
    played,
)
from tests.server.games.yukon.support import ending


def carried_out(board, plan):
    return played(board, [turn.move for turn in plan])


@pytest.mark.parametrize("variant", ["tripeaks", "yukon"])
def test_a_bot_takes_moves_back_only_where_undo_is_allowed(variant):
    def moves(undo):
        plans = (bot_plan(variant, seed, "regular", "a", undo=undo) for seed in range(10))
        return {turn.move for plan in plans for turn in plan}

    assert "undo" in moves(True)
    assert "undo" not in moves(False)


@pytest.mark.parametrize("variant", ["tripeaks", "double-yukon"])
def test_a_bot_carries_on_from_any_point_of_its_game(variant):
    board, plan = board_from_seed(variant, 1), bot_plan(variant, 1, "regular", "a")
    _, steps = carried_out(board, plan)
    for cut in range(1, len(plan) - 10, len(plan) // 5):
        rest = bot_plan(variant, 1, "regular", "a", steps[:cut])
        assert rest
        assert carried_out(board, plan[:cut] + rest)[0].n == cut + len(rest)


def test_a_bot_that_has_won_or_given_up_does_not_start_again_when_it_is_resumed():
    endings = set()
    for seed in range(20):
        run, steps = carried_out(
            board_from_seed("tripeaks", seed), bot_plan("tripeaks", seed, "beginner", "a")
        )
        assert bot_plan("tripeaks", seed, "beginner", "a", steps) == []
        endings.add(run.board.won)
    assert endings == {True, False}


def test_a_bot_with_no_way_on_and_nothing_to_take_back_gives_up():
    assert (
        list(bot_turns(VARIANTS["yukon"], Run(ending("QC | KC", "QS | KS")), "expert", "a")) == []
    )


def test_a_plan_repeats_for_one_salt_and_differs_for_another():
    first, again, other = (bot_plan("yukon", 2, "regular", salt) for salt in "aab")
    assert first == again != other


@pytest.mark.parametrize("variant", ["tripeaks", "yukon"])
@pytest.mark.parametrize("deals", [30, pytest.param(200, marks=pytest.mark.slow)])
def test_a_higher_level_wins_more_and_sooner(variant, deals):
    wins, times = [], []
    for level in LEVELS:
        plans = {seed: bot_plan(variant, seed, level, str(seed)) for seed in range(deals)}
        won = [
            p
            for seed, p in plans.items()
            if carried_out(board_from_seed(variant, seed), p)[0].board.won
        ]
        wins.append(len(won))
        times.append(median(sum(turn.think_ms for turn in plan) for plan in won))
    # It takes many deals to tell the two higher levels apart by their wins.
    assert wins[0] < wins[1] < wins[2] if deals >= 200 else wins[0] < wins[2]
    assert times[0] > times[1] > times[2]
