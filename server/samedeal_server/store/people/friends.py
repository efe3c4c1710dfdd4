"""Whom each player wants as a friend, who may challenge them, and whom they have challenged."""

from samedeal_protocol.inbox import Challengers
from samedeal_server.race.lifecycle import KEEP_MS
from samedeal_server.store import keys
from samedeal_server.store.people.players import NOTE
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script

_ADD = Script("people/capped_add")


class FriendStore:
    """Two players are friends while each has the other, so no crash can leave half a friendship."""

    def __init__(self, link: Link) -> None:
        self._link = link

    async def add(self, id: str, other: str, now: int, most: int) -> bool:
        """False if the player already has the `most` allowed."""
        places = [keys.player(id), keys.friends(id)]
        return bool(await self._link.call(*_ADD(places, other, now, most)))

    async def remove(self, id: str, other: str) -> None:
        await self._link.call("ZREM", keys.friends(id), other)

    async def of(self, id: str) -> list[str]:
        """The player's friends, and those whom they have asked."""
        return [each.decode() for each in await self._link.call("ZRANGE", keys.friends(id), 0, -1)]

    async def has(self, id: str, other: str) -> bool:
        return await self._link.call("ZSCORE", keys.friends(id), other) is not None


class ChallengeStore:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def add(self, id: str, code: str, other: str, now: int, most: int) -> bool:
        """False if the player already has the `most` allowed."""
        places = [keys.player(id), keys.challenges(id)]
        added = await self._link.call(*_ADD(places, f"{code} {other}", now, most))
        await self._link.call("PEXPIRE", keys.challenges(id), 2 * KEEP_MS)
        return bool(added)

    async def remove(self, id: str, code: str, other: str) -> None:
        await self._link.call("ZREM", keys.challenges(id), f"{code} {other}")

    async def of(self, id: str) -> dict[str, str]:
        """Who was challenged, by code. The races' own logs say which are still open."""
        found = await self._link.call("ZRANGE", keys.challenges(id), 0, -1)
        return dict(each.decode().split() for each in found)

    async def challengers(self, id: str) -> Challengers:
        found = await self._link.call("HGET", keys.player(id), "challengers")
        return "friends" if found == b"friends" else "anyone"

    async def allow(self, id: str, challengers: Challengers) -> None:
        await self._link.call(*NOTE([keys.player(id)] * 2, "challengers", challengers))
