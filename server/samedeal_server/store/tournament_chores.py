"""When each tournament next needs a server, and which server is at its longer jobs."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Literal, TypeAlias

from samedeal_server.store import keys
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script

_CLAIM = Script("claim")

# Two chores, so that a slow process cannot put a running tournament off until its old start time.
Stage: TypeAlias = Literal["waiting", "running"]


class TournamentChoreStore:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def by(self, code: str, stage: Stage, at: int) -> None:
        """Make the chore due at that time, unless it is due sooner."""
        await self._link.call("ZADD", keys.TOURNAMENT_CHORES, "LT", at, f"{code} {stage}")

    async def remove(self, code: str, *stages: Stage) -> None:
        await self._link.call("ZREM", keys.TOURNAMENT_CHORES, *(f"{code} {s}" for s in stages))

    async def claim(self, now: int, until: int, most: int) -> set[str]:
        """Lease the chores that are due, and give their codes."""
        members, _ = await self._link.call(*_CLAIM([keys.TOURNAMENT_CHORES], now, until, most))
        return {member.decode().partition(" ")[0] for member in members}

    @asynccontextmanager
    async def lease(self, code: str, job: str, ms: int) -> AsyncIterator[bool]:
        """Says whether no other process is at the job. It only saves work: twice does no harm."""
        key = keys.tournament_lease(code, job)
        taken = bool(await self._link.call("SET", key, "", "NX", "PX", ms))
        try:
            yield taken
        finally:
            if taken:
                self._link.submit(("DEL", key), lambda _: None)
