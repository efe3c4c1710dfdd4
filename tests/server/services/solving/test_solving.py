import asyncio
import os
import time
from functools import partial

import pytest

from samedeal_protocol.errors import Refusal
from samedeal_server.rules import VARIANTS, board_from_seed
from samedeal_server.services.solving import deals
from samedeal_server.services.solving.pool import Lane
from samedeal_server.solver import assess, solve
from samedeal_server.store.stock import Shelf
from tests.support.games import finish, gather, line_to, secret_seed, start_race
from tests.support.sockets import poll


@pytest.mark.parametrize("difficulty", ["easy", "hard"])
async def test_with_an_empty_stock_a_host_still_gets_a_winnable_deal_of_their_choice(
    server, connect, store, difficulty
):
    ann = await connect(server)
    lobby = await ann.enter("create", variant="tripeaks", difficulty=difficulty)
    assert lobby["room"]["difficulty"] == difficulty and lobby["room"]["difficulty_chosen"]
    seed = await secret_seed(store.url, ann.code)
    assert assess("tripeaks", seed, quick=True) == (True, difficulty)


async def test_the_stock_fills_spares_a_race_the_search_and_uses_each_seed_once(
    servers, connect, store, monkeypatch
):
    monkeypatch.setattr(deals, "VARIANTS", {"tripeaks": VARIANTS["tripeaks"]})
    stocker = await servers(deal_stock=2)
    shelf = Shelf("tripeaks", True, "medium")
    await poll(partial(stocker.services.store.stock.count, shelf), lambda count: count == 2)
    await stocker.stop()

    server = await servers()
    server.services.solving.slow.jobs = 10**6  # any search would be refused
    ann, seeds = await connect(server), set()
    for _ in range(2):
        await ann.enter("create", variant="tripeaks", difficulty="medium")
        seeds.add(await secret_seed(store.url, ann.code))
    assert len(seeds) == 2 and all(solve(board_from_seed("tripeaks", s)).winnable for s in seeds)
    assert await ann.refused("create", variant="tripeaks", difficulty="medium") == "solver_busy"


async def test_a_chosen_seed_is_said_to_be_winnable_or_not(server, connect):
    lost = next(s for s in range(1000) if not solve(board_from_seed("tripeaks", s)).winnable)
    ann = await connect(server)
    for seed, winnable in [(1, True), (lost, False)]:
        await gather(ann, seats=2, seed=seed)
        assert (await ann.ask("assessed", "assess"))["winnable"] is winnable


async def test_hints_are_on_in_solo_an_option_in_a_room_and_mark_the_result(pair, clock):
    ann, bo = pair
    await start_race(clock, ann, bo)
    assert await ann.refused("hint") == "not_allowed"
    await start_race(clock, ann)
    hint = await ann.ask("hinted", "hint")
    assert hint["n"] == 0 and hint["move"] in ann.legal
    assert (await finish(ann))["standings"][0]["aided"]


async def test_the_analysis_is_of_the_askers_own_run(pair, clock):
    ann, bo = pair
    code = await start_race(clock, ann, bo)
    await ann.play(*line_to(5))
    await bo.play(*["d"] * 23)
    await finish(ann, bo)
    analysis = await bo.ask("analysed", "analyse", code=code)
    assert (analysis["player"], analysis["max_cleared"]) == (bo.id, 28)
    assert 1 <= analysis["lost_at"] <= 23 and analysis["needless_draws"]
    assert analysis["lines"][0]["steps"][-1]["progress"] == 28


async def test_a_player_may_await_two_solver_jobs_and_meanwhile_moves(server, connect):
    ann = await connect(server)
    await start_race(None, ann)
    busy = asyncio.create_task(server.services.solving.slow.run(partial(time.sleep, 600)))
    for _ in range(2):
        await ann.send("assess")
    await ann.play("d")
    assert await ann.refused("assess") == "solver_busy"
    assert server.services.solving.slow.jobs == 3
    busy.cancel()


async def test_a_full_queue_refuses_and_a_dead_solver_is_replaced():
    lane = Lane(processes=1, queue=2)
    try:
        outcomes = await asyncio.gather(
            *(lane.run(os.getpid) for _ in range(3)), return_exceptions=True
        )
        assert outcomes[0] == outcomes[1] != os.getpid() and outcomes[2].code == "solver_busy"
        with pytest.raises(Refusal, match="restarting"):
            await lane.run(partial(os._exit, 1))
        assert await lane.run(os.getpid) != outcomes[0]
    finally:
        await lane.stop()
