from random import Random
from statistics import median

import pytest

from samedeal_server.race.run import Run
from samedeal_server.race.views import view
from samedeal_server.rules import VARIANTS, board_from_seed
from samedeal_server.solver import bot_plan
from samedeal_server.solver.bots import bot_turns
from tests.server.solver.positions import ending, with_hidden_cards_shuffled

LEVELS = ["beginner", "regular", "expert"]


def step(run, move):
    played = run.stands_for(move)
    return run.step(move, played), (move, played)


def played(board, plan):
    """The run that a plan ends in, and its steps. Raises if a move is illegal."""
    run, steps = Run(board), []
    for turn in plan:
        run, taken = step(run, turn.move)
        steps.append(taken)
    return run, steps


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_plays_legal_moves_at_a_human_pace_and_wins_some_games(variant, level):
    plans = {seed: bot_plan(variant, seed, level, "a") for seed in range(1, 7)}
    runs = [played(board_from_seed(variant, seed), plan)[0] for seed, plan in plans.items()]
    assert any(run.board.won for run in runs)
    assert all(150 <= turn.think_ms <= 40_000 for plan in plans.values() for turn in plan)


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
    _, steps = played(board, plan)
    for cut in range(1, len(plan) - 10, len(plan) // 5):
        rest = bot_plan(variant, 1, "regular", "a", steps[:cut])
        assert rest
        assert played(board, plan[:cut] + rest)[0].n == cut + len(rest)


def test_a_bot_that_has_won_or_given_up_does_not_start_again_when_it_is_resumed():
    endings = set()
    for seed in range(20):
        run, steps = played(
            board_from_seed("tripeaks", seed), bot_plan("tripeaks", seed, "beginner", "a")
        )
        assert bot_plan("tripeaks", seed, "beginner", "a", steps) == []
        endings.add(run.board.won)
    assert endings == {True, False}


def test_a_bot_with_no_way_on_and_nothing_to_take_back_gives_up():
    assert list(bot_turns(Run(ending("QC | KC", "QS | KS")), "expert", "a")) == []


def test_a_plan_repeats_for_one_salt_and_differs_for_another():
    first, again, other = (bot_plan("yukon", 2, "regular", salt) for salt in "aab")
    assert first == again != other


@pytest.mark.parametrize("variant", ["tripeaks", "yukon"])
def test_a_higher_level_wins_more_and_sooner(variant):
    wins, times = [], []
    for level in LEVELS:
        plans = {seed: bot_plan(variant, seed, level, str(seed)) for seed in range(200)}
        won = [
            p for seed, p in plans.items() if played(board_from_seed(variant, seed), p)[0].board.won
        ]
        wins.append(len(won))
        times.append(median(sum(turn.think_ms for turn in plan) for plan in won))
    assert wins[0] < wins[1] < wins[2]
    assert times[0] > times[1] > times[2]


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("level", LEVELS)
def test_permuting_hidden_cards_never_changes_a_bots_move(variant, level):
    start, chance, compared = board_from_seed(variant, 3), Random(0), 0
    plan = bot_plan(variant, 3, level, "a", undo=False)
    for cut in range(min(20, len(plan))):
        run, _ = played(start, plan[:cut])
        twin, _ = played(with_hidden_cards_shuffled(start, run.board, chance), plan[:cut])
        assert twin.board != run.board
        for ours, theirs in zip(
            bot_turns(run, level, "a"), bot_turns(twin, level, "a"), strict=True
        ):
            assert ours == theirs
            compared += 1
            (run, _), (twin, _) = step(run, ours.move), step(twin, theirs.move)
            if view(run.board) != view(twin.board):
                break
    assert compared >= 20
