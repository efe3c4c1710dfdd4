"""Whom each player has blocked."""

import asyncio

from samedeal_server.store import keys
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script

_BLOCK = Script("people/capped_add")


class BlockStore:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def add(self, id: str, other: str, now: int, most: int) -> bool:
        """Block `other`. False if the player already has the `most` blocks allowed."""
        return bool(
            await self._link.call(*_BLOCK([keys.player(id), keys.blocks(id)], other, now, most))
        )

    async def remove(self, id: str, *others: str) -> None:
        await self._link.call("ZREM", keys.blocks(id), *others)

    async def of(self, id: str) -> list[str]:
        """The ids that the player has blocked, latest first."""
        found = await self._link.call("ZRANGE", keys.blocks(id), 0, -1, "REV")
        return [other.decode() for other in found]

    async def has(self, id: str, other: str) -> bool:
        return await self._link.call("ZSCORE", keys.blocks(id), other) is not None

    async def between(self, one: str, other: str) -> bool:
        return any(await asyncio.gather(self.has(one, other), self.has(other, one)))
