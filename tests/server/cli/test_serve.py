"""`samedeal serve` as an operator meets it: real processes, signals and output."""

import asyncio
import json
import os
import signal
import socket
from types import SimpleNamespace

import pytest
import redis

from harness.clock import SetClock
from harness.ports import free_port, is_listening
from harness.processes import ServeProcess, has_ended, run_samedeal
from harness.stores import RedisServer
from harness.waiting import eventually, wait_until
from samedeal_server.store import keys
from samedeal_server.store.embedded import EmbeddedStore
from samedeal_server.store.format import VERSION
from tests.support.games import SEED, finish, secret_seed, start_race, winning_line
from tests.support.sockets import get


def refusal(*flags):
    """The one line with which `serve` stops."""
    run = run_samedeal("serve", "--port", 0, *flags)
    assert (run.returncode, run.stdout) == (1, "")
    (line,) = run.stderr.splitlines()
    return line


def test_a_port_in_use_is_one_clear_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in refusal("--port", port, "--data-dir", tmp_path)


@pytest.mark.parametrize("workers", [1, 2])
def test_an_unreachable_redis_is_one_clear_line_and_no_fall_back(tmp_path, workers):
    # Bound but not listening: the port is ours, and refuses every call.
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        url = f"redis://:hunter2@{address}"
        line = refusal("--redis-url", url, "--data-dir", tmp_path, "--workers", workers)
    assert "Cannot reach Redis" in line and address in line
    assert "hunter2" not in line
    assert list(tmp_path.iterdir()) == []


def test_a_wrong_password_is_one_clear_line(tmp_path):
    with RedisServer(tmp_path, flags=["--requirepass", "right"]) as store:
        line = refusal("--redis-url", store.url.replace("//", "//:hunter2@"))
    assert "password" in line and "hunter2" not in line


def test_an_address_that_is_not_for_redis_is_one_clear_line():
    assert "redis://HOST:6379" in refusal("--redis-url", f"http://127.0.0.1:{free_port()}")


def test_a_store_from_a_newer_release_is_refused_untouched(store):
    with store.client() as client:
        client.set(keys.FORMAT, VERSION + 1)
        assert "newer release" in refusal("--redis-url", store.url)
        assert list(client.scan_iter()) == [keys.FORMAT.encode()]


@pytest.mark.parametrize("workers", [1, 2])
def test_ctrl_c_stops_it_quietly_and_leaves_no_process(workers):
    with ServeProcess("--workers", workers) as server:
        descendants = server.descendants()
        assert any("-server" in process.name() for process in descendants)
        os.killpg(server.pid, signal.SIGINT)
        wait_until(lambda: all(map(has_ended, descendants)), "everything to end")
        assert server.wait() == 0
    ready, friends = server.output.splitlines()
    assert ready == f"Samedeal is ready at http://localhost:{server.port}"
    assert "--host 0.0.0.0" in friends


async def frozen_clock(url):
    return await SetClock(SimpleNamespace(client=lambda: redis.from_url(url))).freeze()


async def clock_in(data_dir):
    """Frozen now, and can be set again while a server keeps that store open."""
    async with EmbeddedStore(data_dir) as store:
        return await frozen_clock(store.url)


async def test_after_kill_9_of_server_and_store_a_race_goes_on_to_its_deadline(tmp_path, connect):
    line = winning_line("tripeaks")
    clock = await clock_in(tmp_path)
    async with ServeProcess("--data-dir", tmp_path) as server:
        players = [await connect(server, name=name) for name in ("Ann", "Bob")]
        code = await start_race(clock, *players)
        deadline = players[0].snapshot["deadline"]
        await players[0].play(*line[:9])
        await players[1].play(*line[:4])
        assert any("-server" in process.name() for process in server.descendants())
        server.kill()
        server.start()
        resumed = [await connect(server, token=player.token) for player in players]
        for before, after in zip(players, resumed, strict=True):
            snapshot = await after.enter("join", code=code, resume=True)
            assert (after.n, after.legal) == (before.n, before.legal)
            assert (snapshot["phase"], snapshot["deadline"]) == ("racing", deadline)
        await clock.set(deadline - 1)
        await resumed[1].play(*line[4:20])
        await clock.set(deadline)
        first, second = [await player.expect("finished") for player in resumed]
    assert first == second
    assert [standing["name"] for standing in first["standings"]] == ["Bob", "Ann"]


async def test_two_servers_on_one_data_directory_share_its_races(tmp_path, connect):
    one, other = (ServeProcess("--data-dir", tmp_path) for _ in range(2))
    clock = await clock_in(tmp_path)
    async with one, other:
        ann, bob = await connect(one), await connect(other)
        code = await start_race(clock, ann, bob)
        await ann.play("d")
        assert await asyncio.to_thread(one.terminate) == 0
        ann = await connect(other, token=ann.token)
        await ann.enter("join", code=code, resume=True)
        assert ann.n == 1
        await bob.play("d")
        assert (await finish(ann, bob))["seed"] == str(SEED)


async def test_sigterm_answers_the_commits_in_flight_and_closes_with_1012(tmp_path, connect):
    with RedisServer(tmp_path) as store, ServeProcess("--redis-url", store.url) as server:
        player = await connect(server)
        code = await start_race(None, player)
        store.command("CLIENT", "PAUSE", 60_000, "WRITE")
        for n in range(1, 11):
            await player.send("move", n=n, move="d")
        # The server reads in order, so it has all the moves once it has answered this.
        await (await player.socket.ping())
        os.kill(server.pid, signal.SIGTERM)
        await eventually(lambda: not is_listening(server.port), "the port to close")
        store.command("CLIENT", "UNPAUSE")
        assert await player.closed() == 1012
        assert [moved["n"] for moved in player.of_type("moved")] == list(range(1, 11))
        assert server.wait() == 0
        player = await connect(server.start(), token=player.token)
        await player.enter("join", code=code, resume=True)
        assert player.n == 10
        await player.socket.close()


async def test_the_log_is_json_and_holds_no_token_password_or_live_seed(tmp_path, connect):
    with RedisServer(tmp_path, flags=["--requirepass", "hunter2"]) as store:
        url = store.url.replace("//", "//:hunter2@")
        clock = await frozen_clock(url)
        async with ServeProcess("--redis-url", url, "--log-level", "debug") as server:
            ann, bob = await connect(server), await connect(server)
            code = await start_race(clock, ann, bob, seed="")
            seed = await secret_seed(url, code)
            await ann.play("d")
            await ann.refused("move", n=ann.token, move=ann.token)
            await get(server, "/api/me", {"Authorization": f"Bearer {bob.token}"})
            store.kill()
            await eventually(lambda: "store is unavailable" in server.output, "the outage")
            assert (await get(server, "/healthz")).status == 503
            store.start()
            await eventually(lambda: "store is back" in server.output, "the recovery")
            assert (await get(server, "/healthz")).status == 200
    lines = [json.loads(line) for line in server.output.splitlines()[2:]]
    assert any(line.get("code") == code for line in lines)
    for secret in (ann.token, bob.token, "hunter2", str(seed)):
        assert secret not in server.output
