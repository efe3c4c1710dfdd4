"""Scheduled backups: who takes them, and when."""

import asyncio

import pytest

from harness.processes import ServeProcess
from harness.stores import RedisServer
from harness.waiting import eventually
from samedeal_server.services.backups import TIMER
from samedeal_server.services.parsing import DAY_MS
from samedeal_server.store import keys
from samedeal_server.store.backup import folder, restore_from
from samedeal_server.store.redis.link import open_link
from tests.server.services.backups.support import saved_at, timer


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


@pytest.mark.slow
async def test_two_workers_take_one_backup_and_report_it_once(store, path):
    flags = "--workers", 2, "--redis-url", store.url, "--backup-dir", path, "--deal-stock", 0
    async with ServeProcess(*flags) as site:
        await eventually(lambda: "backup_timestamp_seconds 0.0" not in site.metrics(), "a backup")
        (file,) = path.iterdir()
        assert f"\nsamedeal_backup_bytes {file.stat().st_size}.0\n" in site.metrics()
        assert "\nsamedeal_backup_failures_total 0.0\n" in site.metrics()
    assert site.output.count("backup saved") == 1
