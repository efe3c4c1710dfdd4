"""Each day's counts for the usage page. They say nothing about any one player."""

import asyncio
from collections.abc import Mapping, Sequence
from datetime import date
from hashlib import sha256
from typing import NamedTuple

from samedeal_server.store import keys
from samedeal_server.store.errors import StoreUnavailable
from samedeal_server.store.redis.batcher import cause
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script
from samedeal_server.store.redis.topology import FAILURES, QUICK, Address

_COUNT = Script("moderation/usage")
_REMEMBERED_MS = 2 * 86_400_000  # what a day has counted, from its last count


class Memory(NamedTuple):
    used: int  # in bytes
    most: int | None  # Redis's `maxmemory`, if it has one


class UsageStore:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def count(self, day: date, things: Mapping[str, Sequence[str]]) -> None:
        """Add one to each of a thing's counters, unless that day has counted the thing."""
        words: list[str] = []
        for thing, counters in things.items():
            words += sha256(f"{day} {thing}".encode()).hexdigest()[:14], " ".join(counters)
        places = [keys.usage(str(day)), keys.usage_counted(str(day))]
        await self._link.call(*_COUNT(places, _REMEMBERED_MS, *words))

    async def of(self, day: date) -> dict[str, int]:
        found = await self._link.call("HGETALL", keys.usage(str(day)))
        return {name.decode(): int(n) for name, n in zip(found[::2], found[1::2], strict=True)}

    async def is_new(self, id: str) -> bool:
        """Whether the player exists and has no result yet."""
        return bool(await self._link.call("EXISTS", keys.player(id), keys.results(id)) == 1)

    async def sample_memory(self, day: date) -> None:
        """Note the store's memory, unless the day has its sample."""
        if not await self._link.call("HEXISTS", keys.usage(str(day)), "memory"):
            used, _ = await self.memory()
            await self._link.call("HSETNX", keys.usage(str(day)), "memory", used)

    async def memory(self) -> Memory:
        """The sum over all primaries."""
        topology = self._link.topology

        async def ask(address: Address | None) -> tuple[int, int]:
            async with topology.client(address, **QUICK) as client:
                info = await client.info("memory")
            return info["used_memory"], info.get("maxmemory", 0)

        try:
            primaries, _ = await topology.servers()
            used, most = zip(*await asyncio.gather(*map(ask, primaries)), strict=True)
        except FAILURES as error:
            raise StoreUnavailable(f"Cannot reach Redis: {cause(error)}") from error
        return Memory(sum(used), sum(most) if all(most) else None)
