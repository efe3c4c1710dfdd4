"""Hourly counts by address, shared by all servers."""

from samedeal_server.store import keys
from samedeal_server.store.clock import Clock
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script

_COUNT, _COLLECT = Script("count"), Script("collect")
_HOUR_MS = 3_600_000


class QuotaStore:
    def __init__(self, link: Link, clock: Clock) -> None:
        self._link, self._clock = link, clock

    async def spend(self, what: str, address: str, count: int = 1) -> int:
        return int(await self._link.call(*_COUNT([self._key(what, address)], count, _HOUR_MS)))

    async def note_wrong_code(self, address: str, code: str) -> None:
        await self._link.call(*_COLLECT([self._key("wrong-codes", address)], code, _HOUR_MS))

    async def wrong_codes(self, address: str) -> int:
        """How many different wrong codes the address has tried this hour."""
        return int(await self._link.call("SCARD", self._key("wrong-codes", address)))

    def _key(self, what: str, address: str) -> str:
        return keys.quota(what, address, self._clock.now() // _HOUR_MS)
