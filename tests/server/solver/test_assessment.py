import multiprocessing
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

import pytest

from samedeal_server.games import board_from_seed
from samedeal_server.solver import Assessment, analyse, assess, bot_plan, hint, solve

WORK = [(assess,), (hint, []), (bot_plan, "regular", "a"), (analyse, [])]


@pytest.mark.parametrize("seeds", [(1, 2, 33), pytest.param(range(1, 61), marks=pytest.mark.slow)])
def test_only_a_deal_that_can_be_won_gets_a_label(seeds):
    verdicts = Counter()
    for seed in seeds:
        winnable, difficulty = assess("tripeaks", seed)
        assert winnable == solve(board_from_seed("tripeaks", seed)).winnable
        assert (difficulty is not None) == winnable
        verdicts[winnable] += 1
    assert verdicts[True] and verdicts[False]


def test_a_quick_look_leaves_a_stubborn_deal_undecided():
    assert assess("yukon", 22, quick=True) == Assessment(None, None)
    assert assess("yukon", 22).winnable


def test_another_process_gives_the_same_answers():
    jobs = [
        (solve, board_from_seed("double-yukon", 2)),
        *((work, variant, 2, *rest) for variant in ("tripeaks", "yukon") for work, *rest in WORK),
    ]
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        for work, *args in jobs:
            assert pool.submit(work, *args).result() == work(*args)
