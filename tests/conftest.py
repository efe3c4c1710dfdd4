"""A real store, real servers on it, players on real sockets, and a clock that tests set."""

import asyncio
import contextlib
import multiprocessing
import os
import time
from dataclasses import fields
from types import SimpleNamespace

import pytest

from harness.clock import SetClock
from harness.proxy import Proxy
from harness.stores import RedisCluster, RedisServer
from samedeal_client import Client
from samedeal_server.config import Config, Limits
from samedeal_server.gateway.server import Server
from samedeal_server.services.parsing import DAY_MS
from samedeal_server.services.solving import pool
from tests.support.sockets import Player


class RunningServer(Server):
    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def ws_url(self):
        return f"ws://127.0.0.1:{self.port}/ws"


class Servers:
    """Starts servers in the test's own event loop. Any setting or limit may be named."""

    def __init__(self, store, **defaults):
        self._store, self._defaults = store, defaults
        self.started = []

    async def __call__(self, redis_url=None, **settings):
        limits = {f.name: settings.pop(f.name) for f in fields(Limits) if f.name in settings}
        quiet = {"deal_stock": 0, "tournament_minutes": 0}
        settings = {"port": 0, "tick_seconds": 0.1} | quiet | self._defaults | settings
        server = RunningServer(
            Config(limits=Limits(**limits), **settings), redis_url or self._store.url
        )
        await server.start()
        self.started.append(server)
        return server


@pytest.fixture(autouse=True)
def forked_solvers(monkeypatch):
    """Many tests ask the solver something, and a fork spares each a second of imports."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["pytest", "samedeal_server.gateway.server"])
    monkeypatch.setattr(pool, "multiprocessing", SimpleNamespace(get_context=lambda _: context))


@pytest.fixture(scope="session")
def shared_store(tmp_path_factory):
    kind = RedisCluster if os.environ.get("SAMEDEAL_TEST_STORE") == "cluster" else RedisServer
    with kind(tmp_path_factory.mktemp("store"), durable=False) as store:
        yield store


@pytest.fixture
def store(shared_store):
    shared_store.start().flush()
    return shared_store


@pytest.fixture
def server_defaults():
    """Settings for every server of a test, which a folder may override."""
    return {}


@pytest.fixture
async def servers(store, caplog, server_defaults):
    servers = Servers(store, **server_defaults)
    yield servers
    await asyncio.gather(*(server.stop() for server in servers.started))
    crashes = [
        record.exc_info[1]
        for record in caplog.get_records("call") + caplog.records
        if record.name.startswith("samedeal_server") and record.exc_info
    ]
    if crashes:
        raise AssertionError("a server logged an exception") from crashes[0]


@pytest.fixture
async def server(servers):
    return await servers()


@pytest.fixture
async def proxy(server):
    async with Proxy(server.port) as proxy:
        yield proxy


@pytest.fixture
async def clock(store, servers):
    """It stands at the next 06:00 UTC, so that a test meets midnight only if it goes there."""
    clock, now = SetClock(store, servers.started), round(time.time() * 1000)
    await clock.set(now + (DAY_MS // 4 - now) % DAY_MS)
    return clock


@pytest.fixture
async def connect(servers):
    """`await connect(server, name="Ann")` gives a player who has said hello."""
    players = []

    async def connect(server, hello=True, headers=None, **fields):
        players.append(await Player.open(server, headers))
        return await players[-1].hello(**fields) if hello else players[-1]

    yield connect
    for player in players:
        player.cut()


@pytest.fixture
async def pair(servers, connect):
    """Two players, each on a server of their own."""
    return await connect(await servers(), name="Ann"), await connect(await servers(), name="Bo")


@pytest.fixture
async def clients():
    """Connects clients, and closes them after the test."""
    async with contextlib.AsyncExitStack() as stack:

        async def connect(server, name=None, **settings):
            return await stack.enter_async_context(Client(server, name=name, **settings))

        yield connect
