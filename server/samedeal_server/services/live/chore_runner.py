"""Does the chores that have come due, whichever process left them."""

import asyncio

from samedeal_server.services.live.autoplay import Autoplay
from samedeal_server.services.live.referee import LEASE_MS, Referee
from samedeal_server.services.live.replicas import Replicas
from samedeal_server.services.pulse import Pulse
from samedeal_server.services.tasks import Tasks
from samedeal_server.store.chores import AUTOPLAY, Chore
from samedeal_server.store.store import Store

_AT_ONCE = 200
_POLL_PULSES = 0.5  # chores left by other processes are found this late at worst


class ChoreRunner:
    def __init__(
        self,
        store: Store,
        tasks: Tasks,
        pulse: Pulse,
        replicas: Replicas,
        referee: Referee,
        autoplay: Autoplay,
        *_: object,
    ) -> None:
        self._store, self._tasks, self._pulse, self._replicas = store, tasks, pulse, replicas
        self._referee, self._autoplay = referee, autoplay

    async def sweep(self) -> None:
        """Do what is due, then wait until more may be."""
        now = await self._store.clock.read()
        chores, soonest = await self._store.chores.claim(now, now + LEASE_MS, _AT_ONCE)
        if chores:
            await asyncio.wait([self._tasks.spawn(self._do(chore)) for chore in chores])
            return
        pulses = _POLL_PULSES
        if soonest is not None:
            pulses = min(pulses, self._pulse.in_ms(soonest - now + 1))
        await self._pulse.wait(pulses, until=self._referee.scheduled)

    async def _do(self, chore: Chore) -> None:
        if chore.duty == AUTOPLAY:
            self._autoplay.take_on(chore.code)
            return
        async with self._replicas.peek(chore.code) as replica:
            if replica is None:
                await self._store.listings.remove(chore.code)
            else:
                await replica.catch_up()
                await self._referee.tend(replica)
                await self._referee.schedule(replica)
                if replica.race.phase == chore.duty != "finished":
                    return
        await self._store.chores.remove(*chore)
