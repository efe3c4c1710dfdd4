"""Whenever in a backup a race ends, the restored site's results, ratings and tables agree."""

from datetime import date

import pytest

from harness.clock import at
from samedeal_server.store import keys
from samedeal_server.store.backup import back_up, reading, restore_from
from samedeal_server.store.redis.link import open_link
from tests.support.games import finish, line_to, quick_match, stock
from tests.support.sockets import get, poll

DAY = "2026-12-01"
TABLES = [f"/api/{period}/tripeaks/{DAY}" for period in ("daily", "weekly", "monthly")]


class Interrupted:
    """A link to the store that lets something happen just before one of its reads."""

    def __init__(self, link, number, happening):
        self._link, self._reads_left, self._happening = link, number, happening
        self.redis, self.topology = link.redis, link.topology
        self.happened = False

    async def call(self, *words):
        if words[0] == "EVALSHA":
            self._reads_left -= 1
            if self._reads_left == -1:
                await self._happening()
                self.happened = True
        return await self._link.call(*words)


async def settled(store, *codes):
    async def are_records():
        return all(store.command("HEXISTS", keys.race(code), "record") for code in codes)

    await poll(are_records, bool)


async def pages(server, players):
    paths = [*TABLES, "/api/ladder/tripeaks", *(f"/api/players/{each.id}" for each in players)]
    return {path: (await get(server, path)).json for path in paths}


async def restore(store, file):
    store.flush()
    async with open_link(store.url) as link:
        with file.open("rb") as backup:
            await restore_from(link, backup)


async def two_races(server, connect, clock):
    """A rated race and a daily, both under way."""
    await stock(server, 2)
    ann, bo, cy = [await connect(server, name=name) for name in ("Ann", "Bo", "Cy")]
    await quick_match(clock, ann, bo)
    await cy.enter("daily", variant="tripeaks")
    await clock.advance(5000)
    await ann.play(*line_to(3))
    await cy.play(*line_to(5), "undo")
    return ann, bo, cy


async def end(ann, bo, cy):
    await finish(ann, bo)
    await finish(cy)


@pytest.mark.parametrize("read", range(0, 18, 3))
async def test_races_that_end_during_the_copy_are_whole(
    read, store, servers, connect, clock, tmp_path
):
    await clock.set(at(f"{DAY} 12:00"))
    server = await servers()
    ann, _, cy = players = await two_races(server, connect, clock)

    async def ending():
        await end(*players)
        await settled(store, ann.code, cy.code)

    async with open_link(store.url) as link:
        interrupted = Interrupted(link, read, ending)
        await back_up(interrupted, tmp_path / "backup")
    assert interrupted.happened
    expected = await pages(server, players)
    assert [row["name"] for row in expected["/api/ladder/tripeaks"]["entries"]] == ["Ann", "Bo"]
    await server.stop()

    await restore(store, tmp_path / "backup")
    server = await servers()
    await settled(store, ann.code, cy.code)
    assert await pages(server, players) == expected


@pytest.mark.parametrize("moment", ["before the races are read", "after the races are read"])
async def test_races_that_end_as_the_backup_does_count_once(
    moment, store, servers, connect, clock, tmp_path, monkeypatch
):
    await clock.set(at(f"{DAY} 12:00"))
    server = await servers()
    ann, _, cy = players = await two_races(server, connect, clock)
    copy_last_races = reading._Copier._copy_last_races

    async def end_around_the_last_step(copier):
        if moment.startswith("after"):
            await copy_last_races(copier)
        await end(*players)
        await settled(store, ann.code, cy.code)
        if moment.startswith("before"):
            await copy_last_races(copier)

    monkeypatch.setattr(reading._Copier, "_copy_last_races", end_around_the_last_step)
    async with open_link(store.url) as link:
        await back_up(link, tmp_path / "backup")
    expected = await pages(server, players)
    await server.stop()

    await restore(store, tmp_path / "backup")
    assert not store.command("EXISTS", keys.results(ann.id))
    assert not store.command("EXISTS", keys.ladder("tripeaks"))
    server = await servers()
    if moment.startswith("after"):
        back = [await connect(server, token=each.token) for each in players]
        for player, old in zip(back, players, strict=True):
            await player.enter("join", code=old.code)
        await end(*back)
    await settled(store, ann.code, cy.code)
    assert await pages(server, players) == expected


async def test_a_daily_begun_as_the_backup_ends_is_still_the_only_attempt(
    store, servers, connect, tmp_path, monkeypatch
):
    server = await servers()
    await stock(server)
    ann, copy_last_races = await connect(server), reading._Copier._copy_last_races

    async def begin_before_the_last_step(copier):
        await ann.enter("daily", variant="tripeaks")
        await copy_last_races(copier)

    monkeypatch.setattr(reading._Copier, "_copy_last_races", begin_before_the_last_step)
    async with open_link(store.url) as link:
        await back_up(link, tmp_path / "backup")
    await server.stop()

    await restore(store, tmp_path / "backup")
    back = await connect(await servers(), token=ann.token)
    await back.enter("daily", variant="tripeaks")
    assert back.code == ann.code


async def test_a_day_that_was_copied_before_its_week_is_mended(store, server):
    rankings, day = server.services.store.rankings, date.fromisoformat(DAY)
    await rankings.enter("tripeaks", day, "ANN", (5, 7000), undos=3)
    store.command("DEL", keys.leaderboard_part("tripeaks", "daily", DAY, "undos"))
    await rankings.enter("tripeaks", day, "ANN", (5, 7000), undos=3)
    assert await rankings.undos("tripeaks", "weekly", day, ["ANN"]) == {"ANN": 3}
