"""Winnable deals, kept ready."""

from typing import NamedTuple

from samedeal_protocol.races import Difficulty
from samedeal_server.store import keys
from samedeal_server.store.redis.link import Link


class Shelf(NamedTuple):
    variant: str
    secret: bool  # seeds of 128 bits, or short ones for solo games
    difficulty: Difficulty


class StockStore:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def take(self, shelf: Shelf) -> int | None:
        seed = await self._link.call("LPOP", keys.deals(*shelf))
        return int(seed) if seed else None

    async def put(self, shelf: Shelf, seed: int, room: int) -> None:
        if await self.count(shelf) < room:
            await self._link.call("RPUSH", keys.deals(*shelf), str(seed))

    async def count(self, shelf: Shelf) -> int:
        return int(await self._link.call("LLEN", keys.deals(*shelf)))
