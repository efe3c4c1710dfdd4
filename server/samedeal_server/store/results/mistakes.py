"""Each player's latest mistakes, by the position in which they were made."""

from samedeal_protocol.api import Mistake
from samedeal_server.store import keys
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script
from samedeal_server.store.rows import Row

MOST_KEPT = 20
_KEEP = Script("results/mistake")


class StoredMistake(Row, Mistake):
    columns = ("at", "code", "variant", "n", "solved")


class MistakeStore:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def add(self, id: str, position: str, mistake: StoredMistake) -> None:
        """Keep a mistake, unless the player has one in that position already."""
        await self._keep(id, position, mistake, replace=False)

    async def solve(self, id: str, position: str) -> None:
        """Tick the player's mistake in that position, if they have one."""
        row = await self._link.call("HGET", keys.mistakes(id), position)
        for mistake in StoredMistake.read_all([row]):
            mistake.solved = True
            await self._keep(id, position, mistake, replace=True)

    async def of(self, id: str) -> list[Mistake]:
        """Newest first."""
        found = StoredMistake.read_all(await self._link.call("HVALS", keys.mistakes(id)))
        return sorted(found, key=lambda each: (each.at, each.code), reverse=True)

    async def _keep(self, id: str, position: str, mistake: StoredMistake, replace: bool) -> None:
        places = [keys.player(id), keys.mistakes(id)]
        await self._link.call(*_KEEP(places, position, mistake.stored(), MOST_KEPT, int(replace)))
