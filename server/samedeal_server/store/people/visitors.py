"""Visitors: guests who have not yet played, joined or kept anything.

A visitor's account has the field `expires`. A script that stores anything of theirs removes it.
"""

from collections.abc import Iterable

from samedeal_server.store import keys
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script

_EXPIRE = Script("people/expire")


class VisitorStore:
    """Lists visitors by when they expire. One who has been kept stays listed until then."""

    def __init__(self, link: Link) -> None:
        self._link = link

    async def add(self, id: str, expires: int) -> None:
        await self._link.call("ZADD", keys.VISITORS, expires, id)

    async def remove(self, id: str) -> None:
        await self._link.call("ZREM", keys.VISITORS, id)

    async def keep(self, id: str) -> None:
        await self._link.call("HDEL", keys.player(id), "expires")

    async def due(self, now: int, offset: int, limit: int) -> list[str]:
        span = "-inf", now, "BYSCORE", "LIMIT", offset, limit
        return [id.decode() for id in await self._link.call("ZRANGE", keys.VISITORS, *span)]

    async def expire(self, id: str, owned: Iterable[str]) -> bool:
        """Delete a visitor, given every key that a player can have. False if they are kept."""
        account = [keys.player(id), keys.credentials(id)]
        others = [key for key in owned if key not in account]
        is_deleted = bool(await self._link.call(*_EXPIRE([*account, *others])))
        await self.remove(id)
        return is_deleted
