"""Sets the store's clock, which is the only one that a server goes by."""

import asyncio
import contextlib
import time
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Self

from harness.stores import RedisCluster, RedisServer
from samedeal_server.gateway.server import Server
from samedeal_server.store import keys
from samedeal_server.store.errors import StoreUnavailable


def at(text: str) -> int:
    """`at("2031-03-30 23:59:59")` in UTC, as milliseconds."""
    return round(datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp() * 1000)


class SetClock:
    """Servers in this process learn the time at once; others within their tick."""

    def __init__(self, store: RedisServer | RedisCluster, servers: Iterable[Server] = ()) -> None:
        self._store, self._servers = store, servers
        self.now = 0

    async def freeze(self) -> Self:
        await self.set(round(time.time() * 1000))
        return self

    async def advance(self, ms: int) -> None:
        await self.set(self.now + ms)

    async def set(self, ms: int) -> None:
        self.now = ms
        await asyncio.to_thread(self._write)
        for server in self._servers:
            with contextlib.suppress(StoreUnavailable):  # it has been stopped
                await server.services.store.clock.read()
                await server.services.store.uptime.read()  # so that the jump is no outage
                server.services.timers.wake()

    def _write(self) -> None:
        with self._store.client() as redis:
            redis.set(keys.CLOCK, self.now)
