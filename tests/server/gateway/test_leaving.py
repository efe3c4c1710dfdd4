"""Nobody waits out the clock for a player who has gone, and nobody's game just stops."""

import asyncio

from harness.deals import SEED, winning_line
from harness.waiting import eventually
from samedeal_server.race.absence import GONE_MS
from samedeal_server.store import keys
from tests.support.games import finish, gather, line_to, start_race, stock
from tests.support.sockets import get, poll


def news_of(player, **fields):
    def holds(news):
        seat = next(each for each in news["players"] if each["id"] == player.id)
        return "status" in seat and all(seat.get(name) == fields[name] for name in fields)

    return holds


async def drop(leaver, witness):
    leaver.cut()
    await witness.expect("progress", news_of(leaver, connected=False))


async def crash(server, store):
    """It writes nothing more, and its silence has lasted long enough."""
    await server.services.tasks.stop()
    with store.client() as redis:
        redis.zrem(keys.PROCESSES, server.services.heartbeat.process)


async def test_a_player_who_is_gone_for_a_minute_is_through_with_their_progress(pair, clock):
    ann, bo = pair
    await start_race(clock, ann, bo)
    await bo.play(*line_to(4))
    await drop(bo, ann)
    gone_at = clock.now + GONE_MS
    await clock.advance(GONE_MS - 1)
    await ann.send("done")
    await ann.expect("progress", news_of(bo, gone_at=gone_at))
    await clock.advance(1)
    first, _ = (await ann.expect("finished"))["standings"]
    assert (first["id"], first["progress"]) == (bo.id, 4)
    assert [each["through"] for each in ann.snapshot["players"]] == ["done", "gone"]


async def test_one_who_leaves_is_told_apart_from_one_who_is_reconnecting(server, connect, clock):
    ann, bo, cy = [await connect(server) for _ in range(3)]
    await start_race(clock, ann, bo, cy)
    cy.cut()
    await ann.expect("progress", news_of(cy, connected=False, left=None))
    await bo.send("leave")
    await ann.expect("progress", news_of(bo, through="done", left=True))


async def test_one_who_steps_away_has_left_until_they_return(server, connect, clock):
    ann, bo = [await connect(server) for _ in range(2)]
    code = await start_race(clock, ann, bo)
    await bo.ask("left", "leave", keep_seat=True)
    await ann.expect("progress", news_of(bo, status="playing", connected=False, left=True))
    await bo.enter("join", code=code)
    await ann.expect("progress", news_of(bo, connected=True, left=None))


async def test_an_absence_costs_nothing_while_anyone_plays_on(server, connect, clock):
    ann, bo, cy = [await connect(server) for _ in range(3)]
    code = await start_race(clock, ann, bo, cy)
    await ann.send("done")
    await drop(bo, cy)
    await clock.advance(2 * GONE_MS)
    bo = await connect(server, token=bo.token)
    await bo.enter("join", code=code)
    await bo.play("d")


async def test_a_win_begins_the_wait_for_all_who_are_away(server, connect, clock):
    ann, bo, cy = [await connect(server) for _ in range(3)]
    await start_race(clock, ann, bo, cy)
    await drop(bo, ann)
    await clock.advance(5000)
    await drop(cy, ann)
    await ann.play(*winning_line("tripeaks", SEED))
    await ann.expect("progress", news_of(bo, gone_at=clock.now + GONE_MS))
    await clock.advance(GONE_MS)
    await ann.expect("finished")


async def test_a_player_who_returns_in_time_plays_on(pair, server, connect, clock):
    ann, bo = pair
    code = await start_race(clock, ann, bo)
    await ann.ask("progress", "done")
    await drop(bo, ann)
    await clock.advance(GONE_MS - 1)
    bo = await connect(server, token=bo.token)
    await bo.enter("join", code=code)
    await ann.expect("progress", news_of(bo, connected=True, gone_at=None))
    await clock.advance(GONE_MS // 2)
    await bo.play("d")


async def test_time_while_no_server_was_up_does_not_count(servers, connect, clock):
    first = await servers()
    ann, bo = await connect(first), await connect(first)
    code = await start_race(clock, ann, bo)
    await ann.ask("progress", "done")
    await drop(bo, ann)
    await clock.advance(20_000)
    await first.services.heartbeat.beat()
    await first.stop()
    servers.started.remove(first)
    await clock.advance(2 * GONE_MS)

    ann = await connect(await servers(), token=ann.token)
    race = await ann.enter("join", code=code)
    assert race["players"][1]["gone_at"] == clock.now + GONE_MS - 20_000
    await clock.advance(GONE_MS - 20_000)
    await ann.expect("finished")


async def test_a_race_that_nobody_has_open_after_a_crash_leaves_the_list_and_closes(
    servers, connect, clock, store
):
    living, dying = await servers(), await servers()
    ann, bo = await connect(living), await connect(dying)
    code = await start_race(clock, ann, bo, listed=True)
    await ann.ask("left", "leave")

    async def open_races():
        return len(living.services.replicas)

    await poll(open_races, lambda count: count == 0)
    await poll(lambda: get(living, "/api/live"), lambda reply: reply.json["races"])
    await living.services.heartbeat.beat()  # to miss the other, it must have known of it
    await crash(dying, store)
    await poll(lambda: get(living, "/api/live"), lambda reply: not reply.json["races"])
    await clock.advance(GONE_MS)
    await poll(lambda: get(living, f"/api/replays/{code}"), lambda reply: reply.status == 200)


async def test_bots_finish_once_the_last_person_is_gone(server, connect, clock):
    ann, bo = await connect(server), await connect(server)
    code = await start_race(clock, ann, bo, bots=["beginner"])
    await drop(bo, ann)
    await ann.ask("left", "leave")
    await clock.advance(GONE_MS)
    await poll(lambda: get(server, f"/api/replays/{code}"), lambda reply: reply.status == 200)


async def test_a_bot_that_lies_down_just_as_the_last_person_goes_still_finishes(
    server, connect, clock, monkeypatch
):
    ann, bo = await connect(server), await connect(server)
    code = await start_race(clock, ann, bo, bots=["beginner"])
    timers, lying_down, gone = server.services.store.timers, asyncio.Event(), asyncio.Event()
    set_timer, deadline = timers.set, ann.snapshot["deadline"]

    async def set_late(timer, at):
        if timer.kind == "autoplay" and at == deadline:
            await set_timer(timer, at)  # or its lease would run out as the clock jumps
            lying_down.set()
            await gone.wait()
            monkeypatch.setattr(timers, "set", set_timer)
        elif timer.kind == "autoplay" and at == clock.now and lying_down.is_set():
            gone.set()  # this is the call to wake it, and it is about to be overwritten
        await set_timer(timer, at)

    monkeypatch.setattr(timers, "set", set_late)
    await drop(bo, ann)
    await ann.ask("left", "leave")
    await eventually(lying_down.is_set, "the bot to rest")
    await clock.advance(GONE_MS)
    await poll(lambda: get(server, f"/api/replays/{code}"), lambda reply: reply.status == 200)


async def test_a_beaten_player_can_finish_anyway_as_practice(pair, server, clock):
    ann, bo = pair
    line = winning_line("tripeaks", SEED)
    code = await start_race(clock, ann, bo)
    await clock.advance(7000)
    await bo.play(*line[:6])
    assert await bo.refused("carry_on") == "not_finished"
    await ann.play(*line)
    await bo.expect("finished")
    await ann.expect("finished")
    assert await ann.refused("carry_on") == "not_allowed"
    stopped = bo.you

    await clock.advance(30_000)
    practice = await bo.enter("carry_on")
    assert (await bo.enter("carry_on"))["code"] == practice["code"] != code
    assert {"kind": "practice", "seats": 1, "carries_on": code}.items() <= practice["room"].items()
    assert (bo.you["board"], bo.n) == (stopped["board"], 6)
    assert practice["now"] - practice["start"] == 7000 and "deadline" not in practice
    await bo.play("undo", *line[5:])
    assert (await bo.expect("finished"))["standings"][0]["won"]
    assert (await get(server, f"/api/replays/{bo.code}")).json["standings"][0]["won"]
    assert not (await get(server, f"/api/replays/{code}")).json["standings"][1]["won"]
    assert (await get(server, f"/api/players/{bo.id}", bo.bearer)).json["games"][0]["best"] is None


async def test_carrying_on_a_daily_keeps_its_seed_and_hints_back(server, connect, clock):
    ann = await connect(server)
    await stock(server)
    await ann.enter("daily", variant="tripeaks")
    await finish(ann)
    practice = await ann.enter("carry_on")
    assert "seed" not in practice["you"] and not practice["room"]["hints"]
    assert (await finish(ann))["seed"] is None


async def test_one_who_is_removed_as_they_ask_to_carry_on_is_told_so(server, connect, monkeypatch):
    ann, bo = await connect(server), await connect(server)
    await gather(ann, bo)

    async def removed_meanwhile(*_):
        await ann.send("remove", id=bo.id)
        await ann.settle()

    monkeypatch.setattr(server.services.quotas, "new_room", removed_meanwhile)
    assert await bo.refused("carry_on") == "not_seated"
