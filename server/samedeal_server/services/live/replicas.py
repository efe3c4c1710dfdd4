"""The replicas that this process has open: one for each race, however many use it."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from samedeal_protocol.errors import Refusal
from samedeal_server.pacing import Throttle
from samedeal_server.race.events import Transition
from samedeal_server.race.race import Race
from samedeal_server.runtime.counters import Counters
from samedeal_server.runtime.tasks import Tasks, Tick
from samedeal_server.services.live.replica import Replica
from samedeal_server.store.store import Store

TICKS_BETWEEN_ROUNDS = 5  # between checks of all replicas, which are slow with thousands
_LONG = 500  # entries
_LINGERING = 4
_LINGER_ROUNDS = 12


@dataclass(slots=True)
class _Open:
    replica: Replica
    loading: asyncio.Task[None] | None
    holders: int = 0


class Replicas:
    def __init__(
        self,
        store: Store,
        tasks: Tasks,
        tick: Tick,
        counters: Counters,
        notice: Callable[[Replica, list[Transition]], None],
    ) -> None:
        self._store, self._tasks, self._notice = store, tasks, notice
        self._tick, self._counters = tick, counters
        self._open: dict[str, _Open] = {}
        self._throttle = Throttle()
        self._lingering: dict[Replica, int] = {}  # with the checks left until each is closed

    def __iter__(self) -> Iterator[Replica]:
        return (each.replica for each in self._open.values() if each.loading is None)

    def __len__(self) -> int:
        return len(self._open)

    @asynccontextmanager
    async def visit(self, code: str) -> AsyncIterator[Replica]:
        async with self.peek(code) as replica:
            if replica is None:
                raise unknown(code)
            yield replica

    @asynccontextmanager
    async def peek(self, code: str) -> AsyncIterator[Replica | None]:
        """The race's replica, if there is such a race."""
        opened = self._open.get(code)
        if opened is None or opened.replica.is_lost:
            replica = Replica(
                code, self._store, self._tasks, self._tick, self._counters, self._notice
            )
            opened = self._open[code] = _Open(replica, self._tasks.spawn(replica.load()))
        opened.holders += 1
        try:
            if opened.loading:
                await asyncio.shield(opened.loading)
                opened.loading = None
                await self._throttle.wait()
            elif opened.replica.race.phase == "finished":
                await opened.replica.refresh_names()
            await opened.replica.log_outages()
            if opened.replica.compacted and is_long(opened.replica.race):
                self._linger(opened.replica)
            yield opened.replica if opened.replica.race.seq else None
        finally:
            self.release(opened.replica)

    def hold(self, replica: Replica) -> None:
        """Keep a replica open after the visit, until it is released."""
        if opened := self._current(replica):
            opened.holders += 1

    def release(self, replica: Replica) -> None:
        if opened := self._current(replica):
            opened.holders -= 1
            if not opened.holders:
                del self._open[replica.race.code]
                replica.listener = None  # they refer to each other, and would await a collection
                if opened.loading:
                    opened.loading.cancel()
                self._store.races.forget(replica.race.code)

    async def check_the_quiet(self) -> None:
        """Read quiet races again, since a lost last message leaves no gap to notice."""
        for replica in [*self._lingering]:
            self._lingering[replica] -= 1
            if not self._lingering[replica]:
                self._let_go(replica)
        for replica in [*self]:
            replica.quiet_rounds += 1
            if replica.quiet_rounds > 2:
                replica.quiet_rounds = 0
                await self._throttle.wait()
                if self._current(replica):
                    replica.doubt()
                    self._notice(replica, [])

    def _linger(self, replica: Replica) -> None:
        """Keep a long finished race for its next reader, as loading it plays every move."""
        if replica not in self._lingering:
            self.hold(replica)
            self._lingering[replica] = _LINGER_ROUNDS
        if len(self._lingering) > _LINGERING:
            self._let_go(next(iter(self._lingering)))

    def _let_go(self, replica: Replica) -> None:
        del self._lingering[replica]
        self.release(replica)

    def _current(self, replica: Replica) -> _Open | None:
        opened = self._open.get(replica.race.code)
        return opened if opened and opened.replica is replica else None


def is_long(race: Race) -> bool:
    """Whether the race has so many moves that replaying them would block the event loop."""
    return race.seq > _LONG


def unknown(code: str) -> Refusal:
    return Refusal("unknown_code", "There is no race {race}. Its link may have expired.", race=code)
