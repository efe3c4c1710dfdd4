"""This process's heartbeat, which shows whether the store works and which processes have died."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from functools import partial

from samedeal_server.race import seating
from samedeal_server.race.seat import Seat
from samedeal_server.services.background import Background
from samedeal_server.services.table import Table
from samedeal_server.services.tables import PULSES_BETWEEN_ROUNDS, Tables
from samedeal_server.store.errors import StoreUnavailable
from samedeal_server.store.store import Store

log = logging.getLogger(__name__)

_SILENCE_MS = 5000


class Presence:
    def __init__(self, store: Store, background: Background, tables: Tables) -> None:
        self._store, self._background, self._tables = store, background, tables
        self.process = secrets.token_hex(4)
        self.trouble: str | None = None
        self.on_outage: Callable[[], None] = lambda: None
        self._living: set[str] = set()
        self._one_died = asyncio.Event()

    async def beat(self) -> None:
        try:
            living = await self._store.processes.beat(self.process, _SILENCE_MS)
        except StoreUnavailable as error:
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
        await self._background.pause(PULSES_BETWEEN_ROUNDS, until=self._one_died)
        elsewhere: list[tuple[Table, Seat, int]] = []
        for table in self._tables:
            if table.race.phase == "finished":
                continue
            for seat in table.race.seats.values():
                if seat.id in table.chairs:
                    if not seat.connected:
                        self._mark(table, seat, seat.epoch, connected=True)
                elif seat.connected and seat.process not in self._living:
                    elsewhere.append((table, seat, seat.epoch))
        gone = await self.gone({seat.process for _, seat, _ in elsewhere})
        for table, seat, epoch in elsewhere:
            if seat.process in gone:
                self._mark(table, seat, epoch, connected=False)

    def _mark(self, table: Table, seat: Seat, epoch: int, *, connected: bool) -> None:
        decide = partial(seating.set_presence, id=seat.id, epoch=epoch, connected=connected)
        self._background.spawn(table.change(decide))
