"""The embedded store's life, with a real engine."""

import asyncio
import contextlib
import os
import signal
import subprocess
import sys
from dataclasses import replace
from types import SimpleNamespace

import psutil
import pytest
import redis

from harness.processes import has_ended
from harness.waiting import eventually
from samedeal_server.store.embedded import EmbeddedStore, find_engine, server
from samedeal_server.store.errors import StoreError

USER = """
import asyncio, sys
from samedeal_server.store.embedded import EmbeddedStore
async def main():
    async with EmbeddedStore(sys.argv[1]) as store:
        print(store.url, flush=True)
        await asyncio.to_thread(sys.stdin.read)
asyncio.run(main())
"""


def ask(url, *words):
    with redis.Redis.from_url(url) as client:
        return client.execute_command(*words)


def engine_of(url):
    return psutil.Process(ask(url, "INFO", "server")["process_id"])


def answers(url):
    with contextlib.suppress(redis.ConnectionError):
        return ask(url, "PING")


@contextlib.contextmanager
def other_process(data_dir):
    """Another user of the directory, and the address that it was given."""
    command = [sys.executable, "-c", USER, data_dir]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        yield process, process.stdout.readline().decode().strip()


async def write_log(data_dir):
    """Store two keys, and return the append-only file that holds them."""
    async with EmbeddedStore(data_dir) as store:
        ask(store.url, "SET", "first", "1")
        ask(store.url, "SET", "second", "2")
    (log,) = data_dir.glob("store/appendonlydir/*.incr.aof")
    return log


@pytest.mark.parametrize("folder", ["data", "Zoë's data #1 (50%?)", "long" * 40])
async def test_data_outlives_the_engine_which_stops_with_its_user(tmp_path, folder):
    async with EmbeddedStore(tmp_path / folder) as store:
        ask(store.url, "SET", "key", "kept")
        engine = engine_of(store.url)
    await eventually(lambda: has_ended(engine), "the engine to end")
    async with EmbeddedStore(tmp_path / folder) as store:
        assert ask(store.url, "GET", "key") == b"kept"


async def test_it_syncs_every_write_and_only_its_owner_can_reach_it(tmp_path):
    async with EmbeddedStore(tmp_path) as store:
        with redis.Redis.from_url(store.url) as client:
            settings = client.config_get("append*", "maxmemory-policy")
        assert engine_of(store.url).net_connections("inet") == []
    assert (settings["appendonly"], settings["appendfsync"]) == ("yes", "always")
    assert settings["maxmemory-policy"] == "noeviction"
    assert (tmp_path / "store").stat().st_mode & 0o077 == 0


async def test_a_long_races_record_is_kept_in_the_compact_form(tmp_path):
    async with EmbeddedStore(tmp_path) as store:
        ask(store.url, "HSET", "race", "record", "x" * 1500)
        assert ask(store.url, "OBJECT ENCODING", "race") == b"listpack"


async def test_an_engine_that_dies_is_restarted_with_its_data(tmp_path):
    async with EmbeddedStore(tmp_path) as store:
        for life in range(1, 4):
            assert ask(store.url, "INCR", "lives") == life
            engine = engine_of(store.url)
            engine.kill()
            await eventually(lambda dead=engine: has_ended(dead), "the engine to die")
            await eventually(lambda: answers(store.url), "a new engine")


async def test_the_engine_stops_when_its_only_user_is_killed(tmp_path):
    with other_process(tmp_path) as (process, url):
        engine = engine_of(url)
        process.kill()
    await eventually(lambda: has_ended(engine), "the engine to end")


async def test_an_engine_left_behind_by_kill_9_is_found_again(tmp_path):
    with other_process(tmp_path) as (process, url):
        engine = engine_of(url)
        keeper = engine.parent()
        # The keeper goes first, or it would stop the engine.
        keeper.kill()
        await eventually(lambda: has_ended(keeper), "the keeper to die")
        process.kill()
    async with EmbeddedStore(tmp_path) as store:
        assert engine_of(store.url) == engine
    await eventually(lambda: has_ended(engine), "the engine to end")


async def test_two_users_share_one_engine_until_the_last_has_gone(tmp_path):
    with other_process(tmp_path) as (first, url):
        engine = engine_of(url)
        async with EmbeddedStore(tmp_path) as second:
            first.stdin.close()
            assert await asyncio.to_thread(first.wait) == 0
            assert engine_of(second.url) == engine
    await eventually(lambda: has_ended(engine), "the engine to end")


async def test_users_that_start_together_start_one_engine(tmp_path):
    async with contextlib.AsyncExitStack() as stack:
        starts = [stack.enter_async_context(EmbeddedStore(tmp_path)) for _ in range(4)]
        stores = await asyncio.gather(*starts)
        assert [ask(store.url, "INCR", "users") for store in stores] == [1, 2, 3, 4]
        assert not (tmp_path / "store/engine.previous.log").exists()


async def test_ctrl_c_at_the_terminal_does_not_reach_the_engine(tmp_path):
    async with EmbeddedStore(tmp_path) as store:
        assert os.getsid(engine_of(store.url).pid) != os.getsid(0)


async def test_an_engine_that_is_only_stalled_is_not_doubled(tmp_path):
    async with EmbeddedStore(tmp_path) as first:
        engine = engine_of(first.url)
        engine.send_signal(signal.SIGSTOP)
        try:
            with pytest.raises(TimeoutError):
                await asyncio.wait_for(EmbeddedStore(tmp_path).__aenter__(), 0.5)
        finally:
            engine.send_signal(signal.SIGCONT)
        assert engine_of(first.url) == engine


@pytest.mark.parametrize(
    "ending",
    [
        b"*3\r\n$3\r\nSET\r\n$5\r\nthi",
        b"\0" * 4096,
        b"*3\r\n$3\r\nSET\r\n" + b"\0" * 512,
        b"*1\r\n$5\r\nMULTI\r\n*3\r\n$3\r\nSET\r\n$5\r\nthird\r\n$1\r\n3\r\n" + b"\0" * 512,
    ],
    ids=["cut off", "zeros", "half a command, then zeros", "half a script, then zeros"],
)
async def test_a_torn_last_write_is_dropped_and_the_rest_kept(tmp_path, ending):
    log = await write_log(tmp_path)
    log.write_bytes(log.read_bytes() + ending)
    async with EmbeddedStore(tmp_path) as store:
        assert ask(store.url, "MGET", "first", "second", "third") == [b"1", b"2", None]
        ask(store.url, "SET", "later", "4")
    async with EmbeddedStore(tmp_path) as store:
        assert ask(store.url, "GET", "later") == b"4"


async def test_damage_before_sound_writes_is_refused_and_left_alone(tmp_path):
    log = await write_log(tmp_path)
    damaged = log.read_bytes().replace(b"$5\r\nfirst", b"\0" * 9)
    log.write_bytes(damaged)
    with pytest.raises(StoreError, match=r"did not start .*engine\.log.*append only file"):
        await EmbeddedStore(tmp_path).__aenter__()
    assert log.read_bytes() == damaged


async def test_a_full_disk_is_logged_with_its_reason(tmp_path, monkeypatch, caplog):
    """A limit on the size of files stands in for the disk: the engine cannot write even its log."""
    engine, starved = find_engine(), tmp_path / "engine"
    starved.write_text(f'#!/bin/sh\nulimit -c 0\nulimit -f 0\nexec "{engine.path}" "$@"\n')
    starved.chmod(0o755)

    def reasons():
        return [each.reason for each in caplog.records if "will not start" in each.message]

    async with EmbeddedStore(tmp_path) as store:
        monkeypatch.setattr(server, "find_engine", lambda *_: replace(engine, path=starved))
        monkeypatch.setattr(server, "disk_usage", lambda _: SimpleNamespace(free=0))
        os.kill(int((store.directory / "engine.pid").read_text()), signal.SIGKILL)
        await eventually(reasons, "the complaint")
    assert reasons()[0].endswith("it logged nothing, and its disk has 0 bytes free")


async def test_data_from_a_newer_engine_is_refused_and_left_alone(tmp_path):
    await write_log(tmp_path)
    (tmp_path / "store/written-by").write_text("Valkey 99.0\n")

    def files():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    before = files()
    with pytest.raises(StoreError, match=r"written by Valkey 99\.0"):
        await EmbeddedStore(tmp_path).__aenter__()
    assert files() == before


async def test_a_data_directory_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StoreError, match=r"Cannot keep data in .*file/data"):
        await EmbeddedStore(tmp_path / "file/data").__aenter__()
