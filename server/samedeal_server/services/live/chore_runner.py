"""Does the chores that have come due, whichever process left them."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping

from samedeal_server.services.live import listings
from samedeal_server.services.live.autoplay import Autoplay
from samedeal_server.services.live.heartbeat import Heartbeat
from samedeal_server.services.live.referee import LEASE_MS, Referee
from samedeal_server.services.live.replica import Replica
from samedeal_server.services.live.replicas import Replicas
from samedeal_server.services.pulse import Pulse
from samedeal_server.services.tasks import Tasks
from samedeal_server.store.chores import AUTOPLAY, NEXT_RACE, Chore, Duty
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
        heartbeat: Heartbeat,
        next_race: Callable[[Replica], Awaitable[object]],
        jobs: Mapping[Duty, Callable[[str], Awaitable[object]]],
    ) -> None:
        self._jobs, self._jobs_running = jobs, set[Chore]()
        self._store, self._tasks, self._pulse, self._replicas = store, tasks, pulse, replicas
        self._referee, self._autoplay = referee, autoplay
        self._heartbeat, self._next_race = heartbeat, next_race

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
        if chore.duty in self._jobs:
            if chore not in self._jobs_running:
                self._jobs_running.add(chore)
                self._tasks.spawn(self._resume(chore))  # it may be long, and races must not wait
            return
        async with self._replicas.peek(chore.code) as replica:
            if replica is None:
                await self._store.listings.remove(chore.code)
            elif chore.duty == NEXT_RACE:
                await replica.catch_up()
                await self._next_race(replica)
            else:
                await self._look_after(replica)
                if replica.race.phase == chore.duty != "finished":
                    return
        await self._store.chores.remove(*chore)

    async def _resume(self, chore: Chore) -> None:
        try:
            await self._jobs[chore.duty](chore.code.partition("/")[0])
            await self._store.chores.remove(*chore)
        finally:
            self._jobs_running.remove(chore)

    async def _look_after(self, replica: Replica) -> None:
        race, referee = replica.race, self._referee
        await replica.catch_up()
        await self._heartbeat.call([replica])
        await referee.tend(replica)
        await referee.schedule(replica)
        if race.phase != "finished":
            # That put the chore back, perhaps over a wait that another process had just begun.
            await replica.catch_up()
            await referee.tend(replica)
        if race.terms.listed and race.phase == "racing":
            await listings.update(self._store, race)
