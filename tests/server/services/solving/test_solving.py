import asyncio
import os
import time
from datetime import timedelta
from functools import partial
from itertools import chain

import pytest

from harness.waiting import eventually
from samedeal_protocol.errors import Refusal
from samedeal_server.games import VARIANTS, board_from_seed
from samedeal_server.services import parsing
from samedeal_server.services.solving.deals import Deals
from samedeal_server.services.solving.pool import Lane
from samedeal_server.services.solving.turns import Claim, Turns, Urgency
from samedeal_server.solver import assess, solve
from samedeal_server.store import keys
from samedeal_server.store.races.stock import Shelf
from tests.support.games import begin, finish, gather, line_to, secret_seed, start_race
from tests.support.sockets import get, poll


@pytest.mark.parametrize("difficulty", ["easy", "hard"])
async def test_with_an_empty_stock_a_host_still_gets_a_winnable_deal_of_their_choice(
    server, connect, store, difficulty
):
    ann = await connect(server)
    lobby = await ann.enter("create", variant="tripeaks", difficulty=difficulty)
    assert lobby["room"]["difficulty"] == difficulty and lobby["room"]["difficulty_chosen"]
    seed = await secret_seed(store.url, ann.code)
    assert assess("tripeaks", seed, quick=True) == (True, difficulty)


@pytest.fixture
def searches(monkeypatch):
    """Every search for a deal, as (game, urgency). They wait while `searches.may_run` is clear."""

    class Searches(list):
        may_run = asyncio.Event()

    searches, search = Searches(), Deals._search

    async def noted(self, kind, urgency):
        searches.append((kind.variant, urgency))
        await searches.may_run.wait()
        return await search(self, kind, urgency)

    monkeypatch.setattr(Deals, "_search", noted)
    searches.may_run.set()
    return searches


async def test_the_stock_fills_by_demand_spares_a_race_the_search_and_uses_each_seed_once(
    servers, connect, store, searches
):
    stocker = await servers(deal_stock=2)
    ann = await connect(stocker)
    assert not searches
    await ann.enter("create", variant="tripeaks")

    async def count():
        stocker.services.deals.expect("tripeaks")
        return await stocker.services.store.stock.count(Shelf("tripeaks", True, "medium"))

    await poll(count, lambda count: count == 2)
    await stocker.stop()
    assert {game for game, _ in searches} == {"tripeaks"}

    searches.clear()
    ann, seeds = await connect(await servers()), set()
    for _ in range(2):
        await ann.enter("create", variant="tripeaks", difficulty="medium")
        seeds.add(await secret_seed(store.url, ann.code))
    assert len(seeds) == 2 and all(solve(board_from_seed("tripeaks", s)).winnable for s in seeds)
    assert not searches


async def test_guests_who_ask_for_deals_and_hang_up_cost_one_search(server, connect, searches):
    searches.may_run.clear()
    guests, solving = [await connect(server) for _ in range(20)], server.services.solving
    for guest in guests:
        await guest.send("create", variant="tripeaks", difficulty="hard")
    await eventually(lambda: len(solving._awaited) == 20, "the requests")
    for guest in guests:
        guest.cut()
    await eventually(lambda: not any(solving.is_here(g.id) for g in guests), "the guests to go")
    searches.may_run.set()
    await eventually(lambda: not solving._awaited, "the requests to be dropped")
    assert len(searches) == 1


async def test_a_crowd_at_a_daily_with_no_seed_waits_for_one_deal(server, connect, monkeypatch):
    crowd, deals, picks = [await connect(server) for _ in range(20)], server.services.deals, []
    pick = deals.pick
    monkeypatch.setattr(deals, "pick", lambda *what: picks.append(what) or pick(*what))
    await asyncio.gather(*(player.enter("daily", variant="tripeaks") for player in crowd))
    assert picks == [(None, "tripeaks")]


async def test_tomorrows_daily_is_found_before_midnight_for_games_in_use(server, connect, clock):
    await (await connect(server)).enter("daily", variant="tripeaks")
    daily, store = server.services.daily, server.services.store
    today = parsing.day_of(store.clock.now())
    await clock.set(parsing.end_of(today) - 60_000)
    await daily.prepare()
    found = [name for name in VARIANTS if await store.dailies.seed(name, today + timedelta(1))]
    assert found == ["tripeaks"]


@pytest.fixture
async def sharing(server, connect, clock, store, searches):
    """Six pairs in their countdowns, all on one deal."""
    searches.may_run.clear()
    players = [await connect(server) for _ in range(12)]
    for player in players:
        await player.send("queue", variant="tripeaks")
    orders = server.services.deals._orders
    await eventually(lambda: sum(map(len, orders.values())) == 6, "the pairs")
    searches.may_run.set()
    await asyncio.gather(*(player.expect("snapshot", phase="countdown") for player in players))
    assert len({await secret_seed(store.url, player.code) for player in players}) == 1
    players.sort(key=lambda player: player.code)
    return [*zip(players[::2], players[1::2], strict=True)]


async def test_a_shared_deal_is_sealed_until_the_last_of_its_races_is_over(server, clock, sharing):
    (leaver, _), *others, last = sharing
    first = f"/api/replays/{others[0][0].code}"
    leaver.cut()
    async with server.services.replicas.visit(leaver.code) as cancelled:
        await eventually(lambda: not cancelled.race.seats[leaver.id].connected, "the leaving")
        await begin(clock, *chain(*others, last))
        await eventually(lambda: cancelled.settlement and cancelled.settlement.done(), "its end")
    for pair in others:
        assert (await finish(*pair)).get("seed") is None
    assert (await get(server, first)).json["code"] == "sealed"
    assert await others[0][0].refused("carry_on") == "sealed"

    seed = (await finish(*last))["seed"]
    assert (await get(server, first)).json["seed"] == seed
    assert (await others[0][0].enter("carry_on"))["room"]["hints"]


async def test_a_shared_deal_opens_after_its_time_limit_whatever_became_of_its_races(
    server, clock, store, sharing
):
    await begin(clock, *chain(*sharing))
    await finish(*sharing[0])
    with store.client() as redis:
        redis.delete(*redis.scan_iter(keys.shared_deal("*")))
    await clock.advance(VARIANTS["tripeaks"].time_limit_ms + 40_000)
    assert (await get(server, f"/api/replays/{sharing[0][0].code}")).json["seed"]


async def test_races_come_first_games_take_turns_and_abandoned_jobs_are_dropped():
    turns, served = Turns(at_once=1, most=10), []

    async def job(name, *claim):
        async with turns.take(Claim(*claim)):
            served.append(name)
            await asyncio.sleep(0)

    outcomes = await asyncio.gather(
        job("first", "yukon"),
        job("spare", "spider", Urgency.SPARE),
        job("second", "yukon"),
        job("left", "spider", Urgency.ASKED, lambda: False),
        job("other game", "tripeaks"),
        job("bot", "yukon", Urgency.RACE),
        return_exceptions=True,
    )
    assert served == ["first", "bot", "other game", "second", "spare"]
    assert outcomes[3].code == "solver_busy" and len(turns) == 0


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
    assert len(server.services.solving) == 3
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
