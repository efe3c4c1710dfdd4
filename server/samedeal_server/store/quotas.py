"""Hourly counts by address, shared by all servers."""

from samedeal_server.store import keys
from samedeal_server.store.clock import Clock
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script

_COUNT = Script("count")
_HOUR_MS = 3_600_000


class QuotaStore:
    def __init__(self, link: Link, clock: Clock) -> None:
        self._link, self._clock = link, clock

    async def spend(self, what: str, address: str, count: int = 1) -> int:
        return int(await self._link.call(*_COUNT([self._key(what, address)], count, _HOUR_MS)))

    async def spent(self, what: str, address: str) -> int:
        return int(await self._link.call("GET", self._key(what, address)) or 0)

    def _key(self, what: str, address: str) -> str:
        return keys.quota(what, address, self._clock.now() // _HOUR_MS)
