"""A real server in this process, on a store whose clock is set."""

import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from itertools import count

from harness.clock import SetClock, at
from harness.stores import RedisServer
from samedeal_server.config import Config
from samedeal_server.games import board_from_seed
from samedeal_server.gateway.server import Server
from samedeal_server.store import keys
from samedeal_server.store.redis.link import Link, open_link

_TICK_SECONDS = 0.1
_LONGEST_OPENING = 2


class _Clock(SetClock):
    """Keeps its connection, since a week has tens of thousands of jumps."""

    def __init__(self, store: RedisServer, servers: list[Server], link: Link) -> None:
        super().__init__(store, servers)
        self._link = link

    async def set(self, ms: int) -> None:
        self.now = ms
        await self._link.call("SET", keys.CLOCK, ms)
        for server in self._servers:
            await server.services.store.clock.read()
            server.services.timers.wake()


@asynccontextmanager
async def open_site() -> AsyncIterator[tuple[Server, SetClock]]:
    config = Config(port=0, deal_stock=0, tournament_minutes=0, tick_seconds=_TICK_SECONDS)
    with (
        tempfile.TemporaryDirectory(prefix="samedeal-") as directory,
        RedisServer(directory, durable=False) as store,
    ):
        async with open_link(store.url) as link:
            servers: list[Server] = []
            clock = _Clock(store, servers, link)
            await clock.set(at("2031-03-03 00:00:00"))
            servers.append(server := Server(config, store.url))
            await server.start()
            try:
                yield server, clock
            finally:
                await server.stop()


@cache
def opening(variant: str) -> tuple[int, tuple[str, ...]]:
    """A seed, and the few moves that make progress on it, so that a run is cheap but is kept."""
    for seed in count(1):
        lines = [(board_from_seed(variant, seed), tuple[str, ...]())]
        for _ in range(_LONGEST_OPENING):
            lines = [(b.play(move), (*line, move)) for b, line in lines for move in b.legal_moves()]
            if found := next((line for board, line in lines if board.progress), None):
                return seed, found
    raise AssertionError
