"""Timers: work that any process may do once its time has come."""

import secrets
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from typing import Literal, NamedTuple, TypeAlias, cast

from samedeal_protocol.races import Phase
from samedeal_server.store import keys
from samedeal_server.store.clock import Clock
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script

_CLAIM = Script("claim")
LEASE_MS = 5000  # a timer that has fired does so again after this, unless it is removed

Job: TypeAlias = Literal[
    "call_entrants", "delete_player", "leave_club", "moderate", "rank_player", "report"
]
# Each phase has its own timer, so that a slow process cannot postpone a later phase's.
TournamentStage: TypeAlias = Literal["tournament_waiting", "tournament_running"]
_Other: TypeAlias = Literal["autoplay", "backup", "next_race", "streak"]
TimerKind: TypeAlias = Phase | TournamentStage | Job | _Other


class Timer(NamedTuple):
    subject: str  # a race's or a tournament's code, or what a job is about
    kind: TimerKind


class TimerStore:
    def __init__(self, link: Link, clock: Clock) -> None:
        self._link, self._clock = link, clock

    async def set(self, timer: Timer, at: int) -> None:
        await self._link.call("ZADD", keys.TIMERS, at, " ".join(timer))

    async def ensure(self, timer: Timer, at: int) -> None:
        """Add the timer, unless it is there."""
        await self._link.call("ZADD", keys.TIMERS, "NX", at, " ".join(timer))

    async def by(self, timer: Timer, at: int) -> None:
        """Set the timer, unless it is due sooner."""
        await self._link.call("ZADD", keys.TIMERS, "LT", at, " ".join(timer))

    async def hasten(self, at: int, *timers: Timer) -> None:
        """Bring existing timers forward to `at`, if they are due later."""
        pairs = (word for timer in timers for word in (at, " ".join(timer)))
        await self._link.call("ZADD", keys.TIMERS, "XX", "LT", *pairs)

    async def remove(self, subject: str, *kinds: TimerKind) -> None:
        if kinds:
            await self._link.call("ZREM", keys.TIMERS, *(f"{subject} {kind}" for kind in kinds))

    async def subjects(self, kind: TimerKind, until: int) -> list[str]:
        """The subjects of the timers of that kind which are due by then."""
        members = await self._link.call("ZRANGE", keys.TIMERS, "-inf", until, "BYSCORE")
        return [timer.subject for timer in map(_timer, members) if timer.kind == kind]

    async def claim(
        self, now: int, most: int, but: Iterable[Timer] = ()
    ) -> tuple[list[Timer], int | None]:
        """Lease the timers that are due, `but` for some. Also returns when the next one is due."""
        claim = _CLAIM([keys.TIMERS], now, now + LEASE_MS, most, *map(" ".join, but))
        members, soonest = await self._link.call(*claim)
        return [*map(_timer, members)], int(soonest) if soonest else None

    @asynccontextmanager
    async def job(self, job: Job, subject: str) -> AsyncIterator[None]:
        """Wrap work of several steps. If it is interrupted, some server does the job again."""
        # The random part keeps two jobs on one subject from removing each other's timer.
        timer = Timer(f"{subject}/{secrets.token_hex(4)}", job)
        await self.set(timer, self._clock.now() + LEASE_MS)
        yield
        await self.remove(*timer)


def _timer(member: bytes) -> Timer:
    subject, _, kind = member.decode().partition(" ")
    return Timer(subject, cast(TimerKind, kind))
