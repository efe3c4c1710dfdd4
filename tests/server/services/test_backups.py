"""Scheduled backups: who takes them, when, and what a failure does."""

import asyncio
import os
import signal
import time

import pytest

from harness.processes import ServeProcess
from harness.stores import RedisServer
from harness.waiting import eventually
from samedeal_server.services.backups import RETRY_MS, TIMER
from samedeal_server.services.parsing import DAY_MS
from samedeal_server.store import keys
from samedeal_server.store.backup import folder, restore_from
from samedeal_server.store.redis.link import open_link
from samedeal_server.store.store import open_store
from tests.support.games import finish, line_to, start_race
from tests.support.sockets import poll


@pytest.fixture
def path(tmp_path):
    return tmp_path / "backups"


async def status(server, holds):
    """The status once it holds, and nobody is at work on a backup."""

    async def read():
        backups = server.services.store.backups
        found = await backups.status()
        if holds(found) and await backups.lock("test"):
            await backups.unlock("test")
            return found
        return None

    return await poll(read)


async def saved_at(server, at):
    return await status(server, lambda found: found.saved and found.saved.at == at)


def timer(store):
    return store.command("ZSCORE", keys.TIMERS, " ".join(TIMER))


def stuck_half_way(path, url, at):
    """Stands in for `folder.add` in the child process, and says which process that is."""
    (draft := path / ".samedeal-auto-draft-x").mkdir(parents=True)
    (draft / f"{os.getpid()}.pid").touch()
    time.sleep(120)


async def stuck_child(path):
    (file,) = await eventually(lambda: [*path.glob(".*/*.pid")], "the backup to begin")
    return int(file.stem)


async def test_one_of_many_servers_backs_up_at_first_start_and_then_daily(
    servers, store, clock, path, caplog
):
    caplog.set_level("INFO", "samedeal_server")
    plain, *_ = await asyncio.gather(servers(), *(servers(backup_dir=path) for _ in range(3)))
    for days in (1, 2, 3):
        found = await saved_at(plain, clock.now)
        assert len([*path.iterdir()]) == caplog.messages.count("backup saved") == days
        assert (found.failure, found.saved.size) == (None, max(path.iterdir()).stat().st_size)
        await eventually(lambda: timer(store) == clock.now + DAY_MS, "tomorrow's timer")
        await clock.advance(DAY_MS * (days < 3))


async def test_a_server_without_a_folder_leaves_the_timer_and_fires_the_rest(server, store, clock):
    timers, other = server.services.store.timers, TIMER._replace(kind="next_race")
    await timers.set(TIMER, 1)
    await timers.set(other, clock.now + 7)
    fired = asyncio.Queue()
    server.services.timers.on(fired.put, other.kind)
    await clock.advance(7)
    assert (await fired.get(), timer(store)) == (other, 1)


async def test_a_timer_that_is_left_neither_takes_a_place_nor_counts_as_the_next(store):
    first, second = (TIMER._replace(subject=subject) for subject in "ab")
    async with open_store(store.url) as opened:
        for at, each in enumerate((TIMER, first, second), 1):
            await opened.timers.set(each, at)
        assert await opened.timers.claim(9, 1, but=[TIMER]) == ([first], 3)
        assert await opened.timers.claim(9, 1) == ([TIMER], 3)


async def test_a_restart_takes_no_second_backup_unless_the_folder_is_new(
    servers, store, clock, path, tmp_path
):
    first, began = await servers(backup_dir=path), clock.now
    await saved_at(first, began)
    await first.stop()
    store.command("DEL", keys.PROCESSES)  # as a few seconds of silence would
    await clock.advance(60_000)
    second = await servers(backup_dir=path)
    await second.services.backups._look(path)
    await saved_at(second, began)
    await second.stop()
    await saved_at(await servers(backup_dir=tmp_path / "new"), clock.now)
    assert [len(folder.listed(each)) for each in (path, tmp_path / "new")] == [1, 1]


async def test_a_second_server_with_a_folder_of_its_own_takes_no_second_backup(
    servers, clock, path, tmp_path
):
    await saved_at(await servers(backup_dir=path), clock.now)
    second = await servers(backup_dir=tmp_path / "own")
    await second.services.backups._look(tmp_path / "own")
    await saved_at(second, clock.now)
    assert not (tmp_path / "own").exists()


async def test_a_good_backup_prunes_and_restores_with_no_status_of_its_own(
    servers, clock, connect, path, tmp_path
):
    path.mkdir()
    for month in range(1, 13):
        (path / f"samedeal-auto-2020-{month:02}-01T000000Z.jsonl").touch()
    ann = await connect(await servers(), name="Ann")
    await saved_at(await servers(backup_dir=path), clock.now)
    assert len([*path.iterdir()]) == 11
    with (
        RedisServer(tmp_path / "new", durable=False) as new,
        max(path.iterdir()).open("rb") as file,
    ):
        async with open_link(new.url) as link:
            await restore_from(link, file)
        assert new.command("EXISTS", keys.BACKUPS, keys.BACKUP_LOCK) == 0
        assert new.command("EXISTS", keys.player(ann.id)) == 1


async def test_a_failure_is_shown_removes_nothing_and_is_tried_again(
    servers, store, clock, path, tmp_path, caplog
):
    (link := tmp_path / "link").symlink_to(path)
    path.mkdir()
    server = await servers(backup_dir=link)
    good = (await saved_at(server, clock.now)).saved
    link.unlink()
    link.touch()  # unlike a folder without permissions, this stops root too
    await clock.advance(DAY_MS)
    found = await status(server, lambda found: found.is_failing)
    assert (found.saved, found.failure) == (
        good,
        (clock.now, f"Cannot write to {link}: File exists."),
    )
    assert [each.reason for each in caplog.records if each.msg == "backup failed"] == [
        found.failure.cause
    ]
    assert server.counters.backup_failures == len(folder.listed(path)) == 1
    assert await server.services.backups.gauges() == {
        "backup_timestamp_seconds": good.at / 1000,
        "backup_bytes": good.size,
        "backup_failing": 1,
    }
    assert timer(store) == clock.now + RETRY_MS

    link.unlink()
    link.symlink_to(path)
    await clock.advance(RETRY_MS)
    mended = await saved_at(server, clock.now)
    assert (mended.is_failing, mended.failure, len(folder.listed(path))) == (
        False,
        found.failure,
        2,
    )


async def test_a_restart_tries_again_at_once_after_a_failure(servers, clock, path):
    path.touch()
    first = await servers(backup_dir=path)
    await status(first, lambda found: found.is_failing)
    await first.stop()
    path.unlink()
    await clock.advance(1)
    assert not (await saved_at(await servers(backup_dir=path), clock.now)).is_failing


async def test_play_goes_on_while_a_backup_hangs_and_killing_it_leaves_nothing(
    servers, clock, connect, path, monkeypatch
):
    monkeypatch.setattr(folder, "add", stuck_half_way)
    server = await servers(backup_dir=path)
    child = await stuck_child(path)
    ann = await connect(server)
    await start_race(clock, ann)
    await ann.play(*line_to(3))
    assert (await finish(ann))["standings"][0]["progress"] == 3
    os.kill(child, signal.SIGKILL)
    found = await status(server, lambda found: found.is_failing)
    assert "killed" in found.failure.cause
    assert (found.saved, [*path.iterdir()]) == (None, [])


async def test_the_next_server_reports_and_replaces_a_backup_that_a_stop_broke_off(
    servers, store, clock, path, monkeypatch
):
    with monkeypatch.context() as patched:
        patched.setattr(folder, "add", stuck_half_way)
        first = await servers(backup_dir=path)
        await stuck_child(path)
    await first.stop()
    store.command("DEL", keys.BACKUP_LOCK)  # it expires, if the stop was too quick to give it up
    found = await saved_at(await servers(backup_dir=path), clock.now)
    assert "interrupted" in found.failure.cause and not found.is_failing
    assert [*path.iterdir()] == [*folder.listed(path).values()]


@pytest.mark.slow
async def test_a_backup_that_loses_the_store_is_taken_when_the_store_is_back(
    servers, path, tmp_path, monkeypatch
):
    with RedisServer(tmp_path / "store") as own:
        with monkeypatch.context() as patched:
            patched.setattr(folder, "add", stuck_half_way)
            server = await servers(own.url, backup_dir=path)
            await stuck_child(path)
        own.kill()
        await eventually(lambda: server.counters.backup_failures, "the failure to be counted")
        assert (await server.services.backups.gauges())["backup_timestamp_seconds"] == 0
        own.start().command("DEL", keys.BACKUP_LOCK)  # spares the wait for it to expire
        async with open_store(own.url) as store:
            found = await poll(store.backups.status, lambda found: found.saved)
        assert "lost the store" in found.failure.cause
        await server.stop()


@pytest.mark.slow
async def test_two_workers_take_one_backup_and_report_it_once(store, path):
    flags = "--workers", 2, "--redis-url", store.url, "--backup-dir", path, "--deal-stock", 0
    async with ServeProcess(*flags) as site:
        await eventually(lambda: "backup_timestamp_seconds 0.0" not in site.metrics(), "a backup")
        (file,) = path.iterdir()
        assert f"\nsamedeal_backup_bytes {file.stat().st_size}.0\n" in site.metrics()
        assert "\nsamedeal_backup_failures_total 0.0\n" in site.metrics()
    assert site.output.count("backup saved") == 1
