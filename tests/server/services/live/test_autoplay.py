import asyncio
import time
from functools import partial
from itertools import accumulate

import pytest

from harness.waiting import eventually
from samedeal_protocol.replay import Replay
from samedeal_server.race.events import Connected, Moved
from samedeal_server.race.replay import verify
from samedeal_server.services.solving.turns import Claim
from samedeal_server.solver import bot_plan
from samedeal_server.store.timers import LEASE_MS
from tests.support.games import SEED, begin, finish, gather, line_to, start_race, winning_line
from tests.support.sockets import get, poll


def moved_by(ms):
    return lambda news: news["players"][1].get("ms", 0) >= ms


async def replay(server, code):
    reply = await get(server, f"/api/replays/{code}")
    verify(Replay.model_validate_json(reply.body))
    return reply.json


async def test_a_bot_is_labelled_keeps_its_pace_and_carries_on_when_its_server_goes(
    servers, connect, clock
):
    first = await servers()
    ann = await connect(first)
    code = await start_race(clock, ann, bots=["regular"])
    assert ann.snapshot["players"][1]["bot"] == "regular"
    plan = bot_plan("tripeaks", SEED, "regular", f"{code}bot-1")
    times = [*accumulate(turn.think_ms for turn in plan)]
    await clock.advance(times[2])
    assert (await ann.expect("progress", moved_by(times[2])))["players"][1]["ms"] == times[2]
    await first.stop()

    second = await servers()
    again = await connect(second, token=ann.token)
    await again.enter("join", code=code)
    await clock.advance(LEASE_MS + 20_000)
    await again.expect("progress", moved_by(times[2] + 1))
    result = await finish(again)  # the bot then plays on without making anyone wait
    assert result["standings"][0]["bot"] == "regular" and result["standings"][0]["moves"] > 10
    made = (await replay(second, code))["players"][1]["moves"]
    assert [(each["ms"], each["move"]) for each in made[:3]] == [
        (ms, turn.move) for ms, turn in zip(times[:3], plan, strict=False)
    ]


async def test_a_host_fills_seats_with_bots_that_stop_at_the_time_limit(server, connect, clock):
    ann = await connect(server)
    code = await gather(ann, variant="triple-yukon", seats=3, time_limit_ms=60_000)
    for level in ("beginner", "expert"):
        await ann.enter("add_bot", level=level)
    assert await ann.refused("add_bot") == "room_full"
    await ann.send("ready")
    await begin(clock, ann)
    await clock.advance(60_000)
    result = await ann.expect("finished")
    assert all(each["moves"] for each in result["standings"] if each["bot"])
    await replay(server, code)
    assert [seat.get("bot") for seat in (await ann.enter("rematch"))["players"]] == [
        None,
        "beginner",
        "expert",
    ]


async def test_a_players_bots_take_only_their_share_of_the_solver(server, connect, clock):
    ann, lane = await connect(server), server.services.solving.slow
    busy = asyncio.create_task(lane.run(partial(time.sleep, 600)))
    for _ in range(4):
        await start_race(clock, ann, bots=["expert"] * 3)
    await eventually(
        lambda: sum(len(replica.pipelines) for replica in [*server.services.replicas]) == 13,
        "the bots",
    )
    assert len(lane.turns) == 1 + 2
    busy.cancel()


async def test_a_races_bots_wait_for_the_solver_only_once(server, connect, clock):
    ann, lane = await connect(server), server.services.solving.slow
    async with lane.turns.take(Claim()):
        await start_race(clock, ann, bots=["expert"] * 7)
        await eventually(lambda: len(lane.turns) == 2, "the bots' job")
        search = asyncio.create_task(lane.run(partial(time.sleep, 600)))
        await eventually(lambda: len(lane.turns) == 3, "a long search behind it")
    assert sum(bool(each["moves"]) for each in (await finish(ann))["standings"]) == 7
    search.cancel()


async def test_a_bot_carries_on_after_its_replica_is_lost(server, connect, clock):
    ann = await connect(server)
    code = await start_race(clock, ann, bots=["expert"])
    [replica] = server.services.replicas
    await eventually(lambda: "bot-1" in replica.pipelines, "the bot to sit down")
    replica.lose()
    again = await connect(server, token=ann.token)
    await again.enter("join", code=code)
    assert (await finish(again))["standings"][0]["bot"] == "expert"


async def test_a_bot_that_two_processes_take_at_once_is_played_by_the_later(
    server, connect, clock, monkeypatch
):
    races, overtaken = server.services.store.races, asyncio.Event()
    append = races.append

    async def overtake(race, transitions):
        written = await append(race, transitions)
        if transitions == [Connected("bot-1", server.services.heartbeat.process)]:
            monkeypatch.setattr(races, "append", append)
            [replica] = server.services.replicas
            replica.hear(written)
            replica.hear(await append(race, [Connected("bot-1", "the later")]))
            overtaken.set()
        return written

    monkeypatch.setattr(races, "append", overtake)
    ann = await connect(server)
    code = await gather(ann, bots=["expert"])
    await ann.send("ready")
    # Before the start, which would call for a bot that nobody has taken yet.
    await eventually(overtaken.is_set, "both to take the bot")
    [replica] = server.services.replicas
    assert "bot-1" not in replica.pipelines

    await begin(clock, ann)
    races.commit(code, replica.race.seats["bot-1"].epoch, 1, Moved("bot-1", "d"), 0, replica.hear)
    await eventually(lambda: replica.race.seats["bot-1"].run.n == 1, "the other's move")
    await clock.advance(LEASE_MS + 1)  # the later process is never heard of again
    assert (await finish(ann))["standings"][0]["bot"] == "expert"


@pytest.mark.parametrize("end", ["return", "deadline"])
async def test_an_abandoned_race_holds_nothing_and_its_bot_catches_up(server, connect, clock, end):
    ann = await connect(server)
    code = await start_race(clock, ann, bots=["expert"])
    [replica] = server.services.replicas
    await eventually(lambda: "bot-1" in replica.pipelines, "the bot to sit down")
    ann.cut()
    await eventually(
        lambda: not (server.services.replicas or replica.race.seats["bot-1"].connected),
        "the bot to rest",
    )
    again = await connect(server, token=ann.token)
    if end == "return":
        await clock.advance(10_000)
        await again.enter("join", code=code)
        await again.expect("progress", moved_by(5000))
    else:
        await clock.advance(300_000)
        reply = await poll(lambda: get(server, f"/api/replays/{code}"), lambda r: r.status == 200)
        assert reply.json["standings"][0]["moves"] > 10


async def test_a_ghost_moves_as_its_run_did_and_the_sender_sees_who_tried(server, connect, clock):
    ann, bo = await connect(server, name="Ann"), await connect(server, name="Bo")
    source = await start_race(clock, ann)
    for move in (*line_to(4), "undo"):
        await clock.advance(1000)
        await ann.play(move)
    [run] = (await finish(ann))["standings"]
    await clock.advance(5 * 3_600_000)

    race = await bo.enter("ghost", code=f"https://example.org/ghost/{source}/{ann.id}")
    ghost = race["players"][1]
    assert (ghost["name"], ghost["ghost"], race["room"]["rated"]) == ("Ann", True, False)
    await begin(clock, bo)
    await clock.advance(2000)
    assert (await bo.expect("progress", moved_by(2000)))["players"][1]["ms"] == 2000
    await bo.play(*winning_line("tripeaks"))
    first, second = (await bo.expect("finished"))["standings"]
    assert first["id"] == bo.id
    assert all(second[field] == run[field] for field in ("progress", "ms", "moves", "undos"))
    moves = [(await replay(server, code))["players"][-1]["moves"] for code in (source, bo.code)]
    assert moves[0] == moves[1]

    [tried] = (await get(server, f"/api/ghosts/{source}/{ann.id}")).json["tries"]
    assert (tried["player"]["name"], tried["progress"], tried["beat"]) == ("Bo", 28, True)
    profile = (await get(server, f"/api/players/{ann.id}", ann.bearer)).json
    assert profile["ghost_tries"] == [tried | {"ghost_code": source}]


async def test_a_challenger_may_finish_after_the_ghost_has_won(server, connect, clock):
    ann, bo = await connect(server), await connect(server)
    source = await start_race(clock, ann)
    await ann.play(*winning_line("tripeaks"))
    await ann.expect("finished")
    assert await bo.refused("ghost", code=source, player=bo.id) == "unknown_player"
    await bo.enter("ghost", code=source)
    await begin(clock, bo)
    await bo.expect("progress", lambda news: news["players"][1]["progress"] == 28)
    await clock.advance(1)
    await bo.play(*winning_line("tripeaks"))
    assert [each["ghost"] for each in (await bo.expect("finished"))["standings"]] == [True, False]
