"""Each day's usage is counted once, kept without a word about anyone, and shown to moderators."""

import csv
from datetime import date

import pytest

from harness.clock import at
from samedeal_server.race.going_first import WAIT_MS
from samedeal_server.services.parsing import DAY_MS
from samedeal_server.services.results import usage
from samedeal_server.store import keys
from samedeal_server.store.backup.status import Failure, Saved
from tests.server.services.modes.going_first.steps import leave_run, run, take
from tests.support.games import begin, finish, play_daily, quick_match, start_race, stock
from tests.support.sockets import get, poll


@pytest.fixture
async def mod(server, connect, clock):
    await clock.set(at("2031-05-20 12:00"))
    await stock(server, 8)
    mod = await connect(server)
    await server.services.store.players.set_moderator(mod.id, True)
    return mod


async def report(server, mod, query=""):
    return (await get(server, f"/api/usage{query}", mod.bearer)).json


async def once(server, mod, holds):
    """The days, once the last of them holds."""
    return (await poll(lambda: report(server, mod), lambda it: holds(it["days"][-1])))["days"]


async def solo(clock, player):
    await start_race(clock, player)
    await finish(player)


async def test_a_player_is_new_on_their_first_day_and_counts_once_a_day(
    server, servers, connect, clock, mod
):
    ann, bo, cy = [await connect(server, name=name) for name in ("Ann", "Bo", "Cy")]
    await play_daily(clock, ann, 1, 1000)
    await start_race(clock, ann, bo)
    await finish(ann, bo)
    await solo(clock, ann)
    await clock.set(at("2031-05-22 00:00"))
    await solo(clock, ann)
    await solo(clock, cy)
    await once(server, mod, lambda day: day["players"] == 2)
    await server.stop()

    days = (await report(await servers(), mod))["days"]
    assert [(d["date"], d["players"], d["new"], d["returning"], d["races"]) for d in days] == [
        ("2031-05-20", 2, 2, 0, {"tripeaks": {"daily": 1, "room": 1, "solo": 1}}),
        ("2031-05-21", 0, 0, 0, {}),
        ("2031-05-22", 2, 1, 1, {"tripeaks": {"solo": 2}}),
    ]


async def test_a_quick_match_meets_a_person_live_or_on_a_run_or_meets_nobody(
    server, connect, clock, mod
):
    ann, bo = await connect(server, name="Ann"), await connect(server, name="Bo")
    await quick_match(clock, ann, bo)
    await finish(ann, bo)
    await leave_run(clock, ann)
    await take(clock, bo)
    await run(clock, bo)
    await bo.ask("queued", "queue", variant="tripeaks")
    await bo.enter("accept_bot", level="beginner")
    await bo.send("accept_bot", level="beginner")  # a double tap
    await begin(clock, bo)
    await bo.send("done")
    await bo.settle()
    await clock.advance(3_600_000)
    [day] = await once(server, mod, lambda day: "bot" in day["races"]["tripeaks"])
    assert (day["quick_matches"], day["met_person"], day["met_live"]) == (5, 4, 2)
    assert (day["players"], day["races"]) == (2, {"tripeaks": {"bot": 1, "quick": 2}})

    await leave_run(clock, ann)
    await clock.advance(WAIT_MS)
    days = await once(server, mod, lambda day: day["races"])
    assert (days[-1]["quick_matches"], days[-1]["met_person"]) == (1, 0)

    file = await get(server, "/api/usage.csv", mod.bearer)
    rows = [*csv.DictReader(file.body.decode("utf-8-sig").splitlines())]
    assert [row["date"] for row in rows] == [day["date"] for day in days]
    assert rows[0] | {"memory_bytes": ""} == {
        "date": "2031-05-20",
        "players": "2",
        "new": "2",
        "returning": "0",
        "races": "3",
        "quick_matches": "5",
        "met_person": "4",
        "met_live": "2",
        "share_met_person": "0.8",
        "memory_bytes": "",
        "tripeaks bot": "1",
        "tripeaks quick": "2",
    }


async def test_giving_up_on_the_queue_meets_nobody_and_a_machine_is_no_person(
    server, connect, clock, mod
):
    machines = [await connect(server, machine=True) for _ in range(2)]
    await quick_match(clock, *machines)
    await finish(*machines)
    ann, bo = await connect(server), await connect(server)
    for player in (machines[0], ann):
        await player.ask("queued", "queue", variant="tripeaks")
        await player.ask("left", "leave")
    await bo.ask("queued", "queue", variant="tripeaks")
    bo.cut()
    [day] = await once(server, mod, lambda day: day["races"] and day["quick_matches"] >= 2)
    assert (day["quick_matches"], day["met_person"]) == (2, 0)


async def test_a_close_that_is_repeated_counts_nothing_twice_and_names_nobody(
    server, connect, clock, mod, store
):
    ann = await connect(server)
    await solo(clock, ann)
    counted = await once(server, mod, lambda day: day["players"])
    day, remembered = keys.usage("2031-05-20"), keys.usage_counted("2031-05-20")
    with store.client() as redis:
        assert 0 < redis.pttl(remembered) <= 2 * DAY_MS
        kept = repr([redis.hgetall(day), redis.smembers(remembered)])
        assert [each for each in (ann.id, ann.code, "127.0.0.1") if each in kept] == []
        async with server.services.replicas.visit(ann.code) as replica:
            await usage.count(server.services.store, replica.race)
            redis.delete(remembered)  # as when a backup is restored days later
            await usage.count(server.services.store, replica.race)
    assert (await report(server, mod))["days"] == counted


@pytest.mark.parametrize("path", ["/api/usage", "/api/usage.csv"])
async def test_only_a_moderator_may_read_it(path, server, connect, mod):
    assert (await get(server, path)).status == 401
    refused = await get(server, path, (await connect(server)).bearer)
    assert (refused.status, refused.json["code"]) == (403, "not_moderator")
    shown = await get(server, path, mod.bearer)
    assert (shown.status, shown.headers["Cache-Control"]) == (200, "no-store")
    assert (await get(server, f"{path}?days=3661", mod.bearer)).status == 400
    await server.services.store.players.set_moderator(mod.id, False)
    assert (await get(server, path, mod.bearer)).status == 403


async def test_memory_is_sampled_once_a_day_and_its_growth_worked_out(server, servers, mod, store):
    assert (await report(server, mod))["growth"] is None
    with store.client() as redis:
        for day, used in {"2031-04-19": 1, "2031-05-10": 1000}.items():
            redis.hset(keys.usage(day), "memory", used)
    await servers(tick_seconds=0.002)
    sample = (await once(server, mod, lambda day: day["memory"]))[-1]["memory"]
    with store.client() as redis:
        redis.set("sd:large", "x" * 5_000_000)
    await server.services.store.usage.sample_memory(date(2031, 5, 20))
    found = await report(server, mod, "?days=1")
    assert [day["memory"] for day in found["days"]] == [sample]
    assert found["growth"] == round((sample - 1000) / 10)
    assert found["memory"] > sample + 3_000_000


async def test_a_backup_that_fails_or_is_overdue_shows_until_one_succeeds(server, clock, mod):
    async def state():
        return {
            name: value for name, value in (await report(server, mod))["backups"].items() if value
        }

    backups, first = server.services.store.backups, clock.now
    assert await state() == {}
    await backups.succeed(Saved(first, 5000, "process"))
    await clock.advance(2 * DAY_MS)
    assert await state() == {"saved_at": first, "size": 5000, "is_overdue": True}
    await backups.fail(Failure(clock.now, "The disk is full."))
    assert (await state())["cause"] == "The disk is full."
    await backups.succeed(Saved(clock.now, 6000, "process"))
    assert await state() == {"saved_at": clock.now, "size": 6000}
