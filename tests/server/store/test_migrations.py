"""An older store is migrated once, whole, whatever befalls the process that does it."""

import asyncio
import json
import logging
import subprocess
from pathlib import Path

import pytest

from harness.processes import SAMEDEAL, environment
from harness.stores import RedisCluster
from harness.waiting import wait_until
from samedeal_server.race.events import Deal, Opened, Rules
from samedeal_server.race.origins import Match, MatchScore, Room
from samedeal_server.store import keys
from samedeal_server.store.backup import back_up, restore_from
from samedeal_server.store.backup.file import read
from samedeal_server.store.format import VERSION
from samedeal_server.store.migrations.runner import MIGRATIONS, migrate
from samedeal_server.store.redis.link import open_link
from samedeal_server.store.store import open_store
from tests.server.store.test_backup import contents

OLD_BACKUP = Path(__file__).parents[2] / "formats/store-2/backup.jsonl"


async def restore_old(store, more_races=0):
    """A store of format 2, with no sign of its servers."""
    store.flush()
    async with open_link(store.url) as link:
        with OLD_BACKUP.open("rb") as file:
            await restore_from(link, file)
    with store.client() as redis:
        redis.delete(keys.PROCESSES)
        races = map(redis.hgetall, sorted(redis.scan_iter(keys.race("*"))))
        race, copies = next(each for each in races if b"record" in each), redis.pipeline()
        for number in range(more_races):
            copies.hset(keys.race(f"C{number}"), mapping=race)
        copies.execute()


async def migrated(store):
    async with open_link(store.url) as link:
        await migrate(link)
    return contents(store)


async def test_every_migration_can_be_repeated(store):
    await restore_old(store)
    once = await migrated(store)
    store.command("SET", keys.MIGRATION, 1)
    assert await migrated(store) == once


async def test_of_several_that_start_at_once_one_migrates_and_all_wait(store, caplog):
    caplog.set_level(logging.INFO)
    await restore_old(store, more_races=200)
    first, *others = await asyncio.gather(*(migrated(store) for _ in range(3)))
    assert others == [first, first] and keys.MIGRATION.encode() not in first
    assert caplog.messages.count("migrating the store") == len(MIGRATIONS)


@pytest.mark.slow
async def test_a_migration_that_is_killed_half_way_is_finished_by_the_next_start(store):
    await restore_old(store, more_races=3000)
    whole = await migrated(store)
    await restore_old(store, more_races=3000)
    sample = [keys.race(f"C{number}") for number in range(0, 3000, 50)]
    with store.client() as redis:
        old = redis.hget(sample[0], "record")

        def rewritten():
            return sum(redis.hget(key, "record") != old for key in sample)

        command = [*SAMEDEAL, "admin", "log", "--redis-url", store.url]
        with subprocess.Popen(command, env=environment()) as admin:
            wait_until(rewritten, "the migration to begin")
            admin.kill()
        assert 0 < rewritten() < len(sample)
        assert int(redis.get(keys.FORMAT)) == VERSION  # which keeps older releases out
    assert await migrated(store) == whole


@pytest.mark.slow
async def test_a_cluster_is_migrated_as_a_single_store_is(store, tmp_path):
    with RedisCluster(tmp_path, durable=False) as cluster:
        for each in (store, cluster):
            await restore_old(each)
            each.command("ZADD", "sd:tournaments:due", 5, "AAAAAA waiting")
        assert await migrated(cluster) == await migrated(store)


async def test_a_backup_copies_an_older_store_as_it_is(store, tmp_path):
    await restore_old(store)
    before = contents(store)
    async with open_link(store.url) as link:
        await back_up(link, tmp_path / "backup")
    with (tmp_path / "backup").open("rb") as file:
        assert read(file)[0].store_format == 2
    assert contents(store) == before


async def test_a_damaged_race_is_named_and_keeps_nobody_from_playing(store, caplog):
    await restore_old(store)
    store.command("HSET", keys.race("BROKEN"), "record", "not deflated")
    assert keys.MIGRATION.encode() not in await migrated(store)
    assert [record.key for record in caplog.records] == [keys.race("BROKEN")]


async def test_a_rematchs_lobby_keeps_its_rules_its_deal_and_its_invitations(store):
    rules = {"variant": "yukon", "seats": 3, "undo": False, "hints": True, "sealed": True}
    deal = {"seed": 2**127 + 1, "difficulty": "hard", "difficulty_chosen": True}
    room = {"hosted": True, "invited": ["ann"], "invited_until": 7, "score": {"first_to": 3}}
    terms = {"kind": "room", "expires": 9} | rules | deal | room
    line = f"5 opened {json.dumps({'terms': terms})}"
    store.command("SET", keys.FORMAT, 2)
    store.command("HSET", keys.race("AAAAAA"), "seq", 1, "revision", 1, 1, line)
    async with open_store(store.url) as opened:
        [entry] = (await opened.races.read("AAAAAA")).entries
    origin = Match(score=MatchScore(3), room=Room(invited=("ann",), invited_until=7))
    assert entry == (1, 5, Opened(Rules(**rules), Deal(**deal), origin, 9))


async def test_old_ladder_rows_are_ranked_with_established_ratings_first(store):
    store.command("SET", keys.FORMAT, 1)
    for id, rating, games in [("new", 1900, 9), ("old", 1600, 10), ("bot", 1700, 50)]:
        store.command("HSET", keys.player(id), "games:tripeaks", games)
        field = keys.ladder_field("tripeaks", "machines" if id == "bot" else "people")
        for key in keys.ladder("tripeaks"), field:
            store.command("ZADD", key, -rating, id)
    async with open_store(store.url) as opened:
        for field, ranked in ("all", ["bot", "old", "new"]), ("people", ["old", "new"]):
            rows = (await opened.rankings.ladder("tripeaks", 0, 9, field=field)).rows
            assert ([row.id for row in rows], rows[-1].rating) == (ranked, 1900)


async def test_old_timers_keep_their_times_and_the_queue_is_emptied(store):
    store.command("SET", keys.FORMAT, 2)
    store.command("ZADD", keys.TIMERS, 1, "A stand_ins", 4, "A racing")
    store.command("ZADD", "sd:tournaments:due", 2, "B waiting", 3, "C running")
    store.command("HSET", keys.QUEUE, "ann", json.dumps(["ann"]))
    assert (await migrated(store)).keys() == {keys.FORMAT.encode(), keys.TIMERS.encode()}
    with store.client() as redis:
        assert redis.zrange(keys.TIMERS, 0, -1, withscores=True) == [
            (b"A autoplay", 1),
            (b"B tournament_waiting", 2),
            (b"C tournament_running", 3),
            (b"A racing", 4),
        ]


@pytest.mark.slow
async def test_the_time_since_the_first_release_stopped_is_an_outage(store, clock):
    await clock.freeze()  # heartbeats go by the real time
    stopped = clock.now - 60_000
    store.command("SET", keys.FORMAT, 1)
    store.command("ZADD", keys.PROCESSES, stopped - 500, "0ddba11", stopped, "5eaf00d")
    async with open_store(store.url) as opened:
        assert (await opened.uptime.read()).outages == ((stopped, clock.now),)
