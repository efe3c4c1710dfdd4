"""The lists of public races: those in progress, and the best that have closed."""

import asyncio

from samedeal_protocol.api import LiveRace
from samedeal_server.store import keys
from samedeal_server.store.redis.link import Link

_HIGHLIGHTS_KEPT = 20


class ListingStore:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def put(self, race: LiveRace, appeal: int) -> None:
        await asyncio.gather(
            self._link.call("HSET", keys.LIVE_RACES, race.code, race.encode()),
            self._link.call("ZADD", keys.LIVE, -appeal, race.code),
        )

    async def remove(self, code: str) -> None:
        await asyncio.gather(
            self._link.call("ZREM", keys.LIVE, code), self._link.call("HDEL", keys.LIVE_RACES, code)
        )

    async def codes(self) -> list[str]:
        return [code.decode() for code in await self._link.call("ZRANGE", keys.LIVE, 0, -1)]

    async def best(self, count: int) -> list[LiveRace]:
        codes = await self._link.call("ZRANGE", keys.LIVE, 0, count - 1)
        found = await self._link.call("HMGET", keys.LIVE_RACES, *codes) if codes else []
        return [LiveRace.model_validate_json(text) for text in found if text]

    async def add_highlight(self, code: str, merit: int) -> None:
        await self._link.call("ZADD", keys.HIGHLIGHTS, merit, code)
        await self._link.call("ZREMRANGEBYRANK", keys.HIGHLIGHTS, 0, -_HIGHLIGHTS_KEPT - 1)

    async def highlights(self) -> list[str]:
        """Best first."""
        return [
            code.decode() for code in await self._link.call("ZREVRANGE", keys.HIGHLIGHTS, 0, -1)
        ]
