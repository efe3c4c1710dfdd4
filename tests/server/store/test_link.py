"""Batches on the line to the store."""

import asyncio
import os
import shutil
import signal
import subprocess

import pytest
import uvloop

from harness.ports import free_port
from harness.stores import RedisServer
from samedeal_server.store.errors import StoreUnavailable
from samedeal_server.store.redis import batcher
from samedeal_server.store.redis.batcher import FULL_BATCH
from samedeal_server.store.redis.link import open_link
from tests.support.games import line_to, start_race


@pytest.fixture
def store(tmp_path):
    with RedisServer(tmp_path / "store", durable=False) as store:
        yield store


async def test_each_command_of_a_batch_gets_its_own_reply_or_error(store):
    long = b"x" * 3_000_000  # it comes in many pieces
    async with open_link(store.url) as link:
        commands = ("SET", "a", long), ("INCR", "a"), ("GET", "b"), ("GET", "a"), ("EXISTS", "b")
        replies = await asyncio.gather(*(link.call(*c) for c in commands), return_exceptions=True)
    assert isinstance(replies.pop(1), StoreUnavailable)
    assert replies == [b"OK", None, long, 0]


async def test_a_full_batch_does_not_linger(store, monkeypatch):
    monkeypatch.setattr(batcher, "LINGER_SECONDS", 3600)
    replies = asyncio.Queue()
    async with open_link(store.url) as link:
        await link.call("PING")
        for _ in range(FULL_BATCH - 1):
            link.submit(("INCR", "a"), replies.put_nowait)
        assert await link.redis.get("a") is None
        link.submit(("INCR", "a"), replies.put_nowait)
        assert [await replies.get() for _ in range(FULL_BATCH)] == [*range(1, FULL_BATCH + 1)]


async def test_a_reply_that_comes_too_late_is_not_taken_for_the_next(store, monkeypatch):
    async with open_link(store.url) as link:
        await link.call("PING")
        os.kill(store.pid, signal.SIGSTOP)
        try:
            with monkeypatch.context() as patch, pytest.raises(StoreUnavailable, match="in time"):
                patch.setattr(batcher, "TIMEOUT_SECONDS", 0.05)
                await link.call("ECHO", "late")
            answer = link.call("ECHO", "next")
        finally:
            os.kill(store.pid, signal.SIGCONT)
        assert await answer == b"next"


@pytest.mark.parametrize("run", [asyncio.run, uvloop.run], ids=["asyncio", "uvloop"])
@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl to make a certificate")
def test_it_works_over_tls_and_after_a_cut(run, tmp_path):
    port, key, certificate = free_port(), tmp_path / "key.pem", tmp_path / "certificate.pem"
    make = (
        "openssl req -x509 -newkey ed25519 -nodes -subj /CN=a -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run(
        [*make.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True
    )
    flags = "--tls-port", port, "--tls-auth-clients", "no"
    flags += "--tls-key-file", key, "--tls-cert-file", certificate

    async def talk(store):
        async with open_link(f"rediss://127.0.0.1:{port}?ssl_ca_certs={certificate}") as link:
            assert [await link.call("INCR", "a") for _ in range(2)] == [1, 2]
            store.command("CLIENT", "KILL", "TYPE", "normal")
            await asyncio.gather(link.call("PING"), return_exceptions=True)
            assert await link.call("INCR", "a") == 3

    with RedisServer(tmp_path / "store", durable=False, flags=map(str, flags)) as store:
        run(talk(store))


async def test_options_meant_for_other_clients_do_no_harm(servers, connect, store):
    options = "protocol=3&decode_responses=true&encoding=utf-16&health_check_interval=1"
    url = f"{store.url}/2?{options}&socket_timeout=0.000001&client_name=samedeal"
    ann, bo = await connect(await servers(url)), await connect(await servers(url))
    await start_race(None, ann, bo)
    await ann.play(*line_to(2))
    await bo.expect("progress", lambda news: news["players"][0]["progress"] == 2)
    assert ("samedeal", "2") in {
        (each["name"], each["db"]) for each in store.client().client_list()
    }
