"""This process's heartbeat, which shows whether the store works and which processes have died."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from samedeal_server.race import seating
from samedeal_server.race.seat import Seat
from samedeal_server.services.live.replica import Replica
from samedeal_server.services.live.replicas import PULSES_BETWEEN_ROUNDS, Replicas
from samedeal_server.services.live.upgrade import Upgrade
from samedeal_server.services.pulse import Pulse
from samedeal_server.services.tasks import Tasks
from samedeal_server.store.errors import StoreUnavailable
from samedeal_server.store.processes import new_process
from samedeal_server.store.store import Store

log = logging.getLogger(__name__)

_SILENCE_MS = 5000


class Heartbeat:
    def __init__(self, store: Store, tasks: Tasks, pulse: Pulse, replicas: Replicas) -> None:
        self._store, self._tasks, self._pulse, self._replicas = store, tasks, pulse, replicas
        self.process = new_process()
        self.trouble: str | None = None
        self.on_outage: Callable[[], None] = lambda: None
        self._upgrade = Upgrade(store.format, pulse)
        self._living: set[str] = set()
        self._one_died = asyncio.Event()

    async def beat(self) -> None:
        try:
            living = await self._store.processes.beat(self.process, _SILENCE_MS)
            await self._upgrade.step(living)
        except StoreUnavailable as error:
            self._upgrade.missed_a_beat()
            if self.trouble:  # one failure may be a blip, and is no reason to drop everyone
                self.on_outage()
            else:
                log.error("the store is unavailable", extra={"cause": str(error)})
            self.trouble = str(error)
            raise
        if self._living - living:
            self._one_died.set()
        self._living = living
        if self.trouble:
            log.info("the store is back")
        self.trouble = None

    async def gone(self, processes: set[str]) -> set[str]:
        if not processes <= self._living:
            await self.beat()  # they may be newer than the last beat
        return processes - self._living

    async def call_the_roll(self) -> None:
        """Mark as away those whose process has died, and as back those taken for such."""
        await self._pulse.wait(PULSES_BETWEEN_ROUNDS, until=self._one_died)
        elsewhere: list[tuple[Replica, Seat, int]] = []
        for replica in self._replicas:
            if replica.race.phase == "finished":
                continue
            for seat in replica.race.seats.values():
                if seat.id in replica.pipelines:
                    if not seat.connected:
                        self._mark(replica, seat, seat.epoch, connected=True)
                elif seat.connected and seat.process not in self._living:
                    elsewhere.append((replica, seat, seat.epoch))
        gone = await self.gone({seat.process for _, seat, _ in elsewhere})
        for replica, seat, epoch in elsewhere:
            if seat.process in gone:
                self._mark(replica, seat, epoch, connected=False)

    def _mark(self, replica: Replica, seat: Seat, epoch: int, *, connected: bool) -> None:
        decide = partial(seating.set_presence, id=seat.id, epoch=epoch, connected=connected)
        self._tasks.spawn(replica.change(decide))
