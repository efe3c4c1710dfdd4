"""Each day's counts for the usage page. They say nothing about any one player."""

from collections.abc import Mapping, Sequence
from datetime import date
from hashlib import sha256

from samedeal_server.store import keys, memory
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script

_COUNT = Script("moderation/usage")
_REMEMBERED_MS = 2 * 86_400_000  # what a day has counted, from its last count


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

    async def memory(self) -> memory.Memory:
        return await memory.read(self._link)
