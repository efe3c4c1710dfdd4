"""The races in which each player may still have a seat. The races' own logs say for sure."""

from samedeal_server.race.lifecycle import KEEP_MS
from samedeal_server.store import keys
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script

_UNFINISHED = Script("races/unfinished")
_KEEP_MS = 2 * KEEP_MS  # a game outlives the last time that its player sat down


class UnfinishedStore:
    def __init__(self, link: Link) -> None:
        self._link = link

    def add(self, id: str, code: str, at: int) -> None:
        """Add a race, without waiting. If the write is lost, sitting down again repeats it."""
        command = _UNFINISHED([keys.player(id), keys.unfinished(id)], code, at, _KEEP_MS)
        self._link.submit(command, lambda _: None)

    async def of(self, id: str, most: int | None) -> list[str]:
        """The codes of the player's races, latest first."""
        found = await self._link.call("ZRANGE", keys.unfinished(id), 0, (most or 0) - 1, "REV")
        return [code.decode() for code in found]

    async def remove(self, id: str, code: str) -> None:
        await self._link.call("ZREM", keys.unfinished(id), code)
