"""This process's heartbeat, which shows whether the store works and which processes have died."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterable
from functools import partial

from samedeal_protocol.requests import MAX_TIME_LIMIT_MS
from samedeal_server.pacing import batches
from samedeal_server.race import seating
from samedeal_server.race.seat import Seat
from samedeal_server.race.uptime import Uptime
from samedeal_server.runtime.tasks import Tasks, Tick
from samedeal_server.services.live.replica import Replica
from samedeal_server.services.live.replicas import TICKS_BETWEEN_ROUNDS, Replicas
from samedeal_server.store.errors import StoreUnavailable
from samedeal_server.store.processes import SILENCE_MS, new_process
from samedeal_server.store.store import Store
from samedeal_server.store.timers import Timer

log = logging.getLogger(__name__)


class Heartbeat:
    def __init__(self, store: Store, tasks: Tasks, tick: Tick, replicas: Replicas) -> None:
        self._store, self._tasks, self._tick, self._replicas = store, tasks, tick, replicas
        self.process = new_process()
        self.trouble: str | None = None
        self._answered_at = time.monotonic()
        self.on_outage: Callable[[], None] = lambda: None
        self.on_death: Callable[[], None] = lambda: None  # of another process
        self._living: set[str] = set()
        self._uptime = Uptime()
        self._one_died = asyncio.Event()

    @property
    def is_well(self) -> bool:
        """Whether the store works. A store that hangs counts as failed, even with no error yet."""
        silence = time.monotonic() - self._answered_at - self._tick.seconds
        return not self.trouble and silence < SILENCE_MS / 1000

    async def beat(self) -> None:
        try:
            uptime = await self._store.uptime.read()
            living = await self._store.processes.beat(self.process, SILENCE_MS)
        except StoreUnavailable as error:
            if self.trouble:  # one failure may be a blip, and is no reason to drop everyone
                self.on_outage()
            else:
                log.error("the store is unavailable", extra={"cause": str(error)})
            self.trouble = str(error)
            raise
        if self._living - living:
            self._one_died.set()
            self.on_death()
        if uptime != self._uptime:
            self._uptime = uptime
            for replica in self._replicas:
                self._tasks.spawn(replica.log_outages())
        if self._cleans_up(living):
            self._tasks.persist(self._check_races_of_dead_servers)
        self._living = living
        if self.trouble:
            log.info("the store is back")
        self.trouble, self._answered_at = None, time.monotonic()

    async def gone(self, processes: set[str]) -> set[str]:
        if not processes <= self._living:
            await self.beat()  # they may have started since the last beat
        return processes - self._living

    async def watch_presence(self) -> None:
        await self._tick.wait(TICKS_BETWEEN_ROUNDS, until=self._one_died)
        await self.mend_presence(self._replicas)

    async def mend_presence(self, replicas: Iterable[Replica]) -> None:
        """Mark the players of dead processes as away, and those connected here as back."""
        back: list[tuple[Replica, Seat, int]] = []
        elsewhere: list[tuple[Replica, Seat, int]] = []
        for replica in replicas:
            if replica.race.phase == "finished":
                continue
            for seat in replica.race.seats.values():
                if seat.id in replica.pipelines:
                    if not seat.connected:
                        back.append((replica, seat, seat.epoch))
                elif seat.connected and seat.process not in self._living:
                    elsewhere.append((replica, seat, seat.epoch))
        await asyncio.gather(*(_mark(*each, connected=True) for each in back))
        gone = await self.gone({seat.process for _, seat, _ in elsewhere})
        away = (each for each in elsewhere if each[1].process in gone)
        await asyncio.gather(*(_mark(*each, connected=False) for each in away))

    def _cleans_up(self, living: set[str]) -> bool:
        """Whether this process cleans up after a dead one: the lowest survivor, or the only one."""
        if not self._living:
            return living == {self.process}
        return bool(self._living - living) and self.process == min(self._living & living)

    async def _check_races_of_dead_servers(self) -> None:
        """Fire the timers of running races, which may be waiting for a dead process's players."""
        store, clock = self._store, self._store.clock
        timed = await store.timers.subjects("racing", clock.now() + MAX_TIME_LIMIT_MS)
        timers = [Timer(code, "racing") for code in {*timed, *await store.listings.codes()}]
        for batch in batches(timers):  # each reads a whole log, so they are spread out
            await store.timers.hasten(clock.now(), *batch)
            await self._tick.wait(0.5)


async def _mark(replica: Replica, seat: Seat, epoch: int, *, connected: bool) -> None:
    await replica.change(
        partial(seating.set_presence, id=seat.id, epoch=epoch, connected=connected)
    )
