"""A scheduled backup that fails, hangs or is broken off."""

import os
import signal
import time

import pytest

from harness.stores import RedisServer
from harness.waiting import eventually
from samedeal_server.services.backups import RETRY_MS
from samedeal_server.services.parsing import DAY_MS
from samedeal_server.store import keys
from samedeal_server.store.backup import folder
from samedeal_server.store.store import open_store
from tests.server.services.backups.support import saved_at, status, timer
from tests.support.games import finish, line_to, start_race
from tests.support.sockets import poll


def stuck_half_way(path, url, at):
    """Stands in for `folder.add` in the child process, and says which process that is."""
    (draft := path / ".samedeal-auto-draft-x").mkdir(parents=True)
    (draft / f"{os.getpid()}.pid").touch()
    time.sleep(120)


async def stuck_child(path):
    (file,) = await eventually(lambda: [*path.glob(".*/*.pid")], "the backup to begin")
    return int(file.stem)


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
