"""Does the chores that have come due, whichever process left them."""

import asyncio

from samedeal_server.services.background import Background
from samedeal_server.services.referee import LEASE_MS, Referee
from samedeal_server.services.stand_ins import StandIns
from samedeal_server.services.tables import Tables
from samedeal_server.store.due import Chore
from samedeal_server.store.store import Store

_AT_ONCE = 200
_POLL_PULSES = 0.5  # chores left by other processes are found this late at worst


class Deadlines:
    def __init__(
        self,
        store: Store,
        background: Background,
        tables: Tables,
        referee: Referee,
        stand_ins: StandIns,
    ) -> None:
        self._store, self._background, self._tables = store, background, tables
        self._referee, self._stand_ins = referee, stand_ins

    async def sweep(self) -> None:
        """Do what is due, then wait until more may be."""
        background = self._background
        now = await self._store.clock.read()
        chores, soonest = await self._store.due.claim(now, now + LEASE_MS, _AT_ONCE)
        if chores:
            await asyncio.wait([background.spawn(self._do(chore)) for chore in chores])
            return
        pulses = _POLL_PULSES
        if soonest is not None:
            pulses = min(pulses, (soonest - now + 1) / 1000 / background.pulse_seconds)
        await background.pause(pulses, until=self._referee.scheduled)

    async def _do(self, chore: Chore) -> None:
        if chore.duty == "stand_ins":
            self._stand_ins.take_on(chore.code)
            return
        async with self._tables.peek(chore.code) as table:
            if table is None:
                await self._store.listings.remove(chore.code)
            else:
                await table.catch_up()
                await self._referee.tend(table)
                await self._referee.schedule(table)
                if table.race.phase == chore.duty != "finished":
                    return
        await self._store.due.remove(*chore)
