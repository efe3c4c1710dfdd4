"""Chores that any process may do once their time has come."""

import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Literal, NamedTuple, TypeAlias, cast, get_args

from samedeal_protocol.races import Phase
from samedeal_server.store import keys
from samedeal_server.store.clock import Clock
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script

_CLAIM = Script("claim")

# Each phase has a chore of its own, so that a slow process cannot put off a later phase's.
Job: TypeAlias = Literal["delete_player", "rank_player", "moderate"]
Duty: TypeAlias = Phase | Literal["stand_ins", "next_race"] | Job
AUTOPLAY: Duty = "stand_ins"  # the stored name of playing a race's bots and ghosts
NEXT_RACE: Duty = "next_race"  # of a match
_DUTIES = {*get_args(Phase), AUTOPLAY, NEXT_RACE, *get_args(Job)}
LEASE_MS = 5000  # how long a process has to finish a chore before another tries


class Chore(NamedTuple):
    code: str
    duty: Duty


class ChoreStore:
    def __init__(self, link: Link, clock: Clock) -> None:
        self._link, self._clock = link, clock

    @asynccontextmanager
    async def job(self, job: Job, subject: str) -> AsyncIterator[None]:
        """Wrap work of several steps. If it breaks off, a server does the job again."""
        # The random part keeps two jobs on one subject from removing each other's chore.
        chore = Chore(f"{subject}/{secrets.token_hex(4)}", job)
        await self.set(chore, self._clock.now() + LEASE_MS)
        yield
        await self.remove(*chore)

    async def set(self, chore: Chore, at: int) -> None:
        await self._link.call("ZADD", keys.CHORES, at, " ".join(chore))

    async def ensure(self, chore: Chore, at: int) -> None:
        """Add the chore, unless it is there."""
        await self._link.call("ZADD", keys.CHORES, "NX", at, " ".join(chore))

    async def hasten(self, at: int, *chores: Chore) -> None:
        """Bring forward those that are there, and due later."""
        pairs = (word for chore in chores for word in (at, " ".join(chore)))
        await self._link.call("ZADD", keys.CHORES, "XX", "LT", *pairs)

    async def codes(self, duty: Duty, until: int) -> list[str]:
        """The races in which that chore is due by then."""
        members = await self._link.call("ZRANGE", keys.CHORES, "-inf", until, "BYSCORE")
        parts = (member.decode().partition(" ") for member in members)
        return [code for code, _, found in parts if found == duty]

    async def remove(self, code: str, *duties: Duty) -> None:
        if duties:
            await self._link.call("ZREM", keys.CHORES, *(f"{code} {duty}" for duty in duties))

    async def claim(self, now: int, until: int, most: int) -> tuple[list[Chore], int | None]:
        """Lease the chores that are due. Also gives the time of the next."""
        members, soonest = await self._link.call(*_CLAIM([keys.CHORES], now, until, most))
        parts = (member.decode().partition(" ") for member in members)
        # One that a later release left stays in the store, and comes due again after the lease.
        chores = [Chore(code, cast(Duty, duty)) for code, _, duty in parts if duty in _DUTIES]
        return chores, int(soonest) if soonest else None
