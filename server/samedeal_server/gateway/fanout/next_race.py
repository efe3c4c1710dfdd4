"""Tracks the rematch or next race of a finished one, while anyone here looks at its result."""

import asyncio
from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias

from samedeal_server.race import going_first
from samedeal_server.race.origins import previous_race
from samedeal_server.race.race import Race
from samedeal_server.services.live.replica import Replica
from samedeal_server.services.live.replicas import Replicas
from samedeal_server.store.errors import StoreUnavailable

Tell: TypeAlias = Callable[[], None]  # called when `NextRace.next` has changed


class NextRaceState(NamedTuple):
    code: str
    stage: Literal["idle", "offered", "started", "match"]  # of a rematch, or a match's next race
    by: str | None = None  # who waits for the offer's answer
    seated: frozenset[str] = frozenset()  # in the match's next race
    listed: bool = True
    recorded: bool = False  # the player who offers it has gone first


class NextRace:
    def __init__(self, replicas: Replicas, replica: Replica, is_wanted: Callable[[], bool]) -> None:
        self._replicas, self._replica, self._is_wanted = replicas, replica, is_wanted
        self.next: NextRaceState | None = None
        self._woken = asyncio.Event()
        self._running = False

    @property
    def offer(self) -> str | None:
        return self.next.code if self.next and self.next.stage == "offered" else None

    @property
    def is_private(self) -> bool:
        """Whether a listed race is followed by an unlisted one, which strangers are not told of."""
        return self._replica.race.rules.listed and self.next is not None and not self.next.listed

    @property
    def is_deserted(self) -> bool:
        """Whether a match ended early: a race follows this one, but not as part of the match."""
        return self.next is not None and self.next.stage != "match"

    async def look(self, tell: Tell) -> None:
        if code := self._replica.rematch:
            async with self._replicas.peek(code) as after:
                self._see(code, after, tell)

    def follow(self, tell: Tell) -> None:
        self._woken.set()
        if self._replica.rematch and not self._running:
            self._running = True
            self._replica.tasks.spawn(self._run(tell))

    async def _run(self, tell: Tell) -> None:
        replica = self._replica
        try:
            while self._is_wanted() and (code := replica.rematch):
                async with self._replicas.peek(code) as after:
                    await self._observe(code, after, tell)
        except StoreUnavailable:
            replica.lose()
        finally:
            self._running = False

    async def _observe(self, code: str, after: Replica | None, tell: Tell) -> None:
        observers = after.observers if after else set()
        observers.add(self._woken)
        try:
            while self._is_wanted() and self._replica.rematch == code:
                if after and after.is_lost:
                    return
                self._see(code, after, tell)
                await self._replica.tick.wait(until=self._woken)
        finally:
            observers.discard(self._woken)

    def _see(self, code: str, after: Replica | None, tell: Tell) -> None:
        found = _describe(self._replica.race, code, after.race if after else None)
        if found != self.next and code == self._replica.rematch:
            self.next = found
            tell()


def _describe(race: Race, code: str, after: Race | None) -> NextRaceState:
    if after and after.cancelled:
        after = None
    if after and previous_race(after.origin) == race.code:
        return NextRaceState(code, "match", seated=frozenset(after.seats))
    if after and after.first and going_first.has_free_seat(after):
        by, listed = after.first.id, after.rules.listed
        return NextRaceState(code, "offered", by, listed=listed, recorded=True)
    if after and after.phase != "lobby":
        return NextRaceState(code, "started", listed=after.rules.listed)
    waiting = [seat.id for seat in after.people if seat.connected] if after else []
    if after and waiting:
        return NextRaceState(code, "offered", waiting[0], listed=after.rules.listed)
    return NextRaceState(code, "idle")
