"""Fires the stored timers that have come due, whichever process set them."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeAlias

from samedeal_server.pacing import BATCH
from samedeal_server.runtime.tasks import Tasks, Tick
from samedeal_server.store.store import Store
from samedeal_server.store.timers import Job, Timer, TimerKind

# Returns whether the timer's work is done. If not, the timer fires again.
Handler: TypeAlias = Callable[[Timer], Awaitable[bool]]

_POLL_TICKS = 0.5  # timers set by other processes are found this late at worst


class TimerService:
    def __init__(self, store: Store, tasks: Tasks, tick: Tick) -> None:
        self._store, self._tasks, self._tick = store, tasks, tick
        self._handlers: dict[TimerKind, Handler] = {}
        self._running: dict[Timer, bool] = {}  # with whether each has come due again meanwhile
        self._left: set[Timer] = set()
        self._woken = asyncio.Event()

    def on(self, handler: Handler, *kinds: TimerKind) -> None:
        self._handlers |= dict.fromkeys(kinds, handler)

    def on_job(self, job: Job, work: Callable[[str], Awaitable[object]]) -> None:
        """Register the `work` that finishes an interrupted job, given its subject."""

        async def resume(timer: Timer) -> bool:
            await work(timer.subject.partition("/")[0])
            return True

        self.on(resume, job)

    def leave_to_others(self, timer: Timer) -> None:
        """Never fire a timer whose work this process cannot do."""
        self._left.add(timer)

    def wake(self) -> None:
        """Poll now. Call this after setting a timer that may be due before the next poll."""
        self._woken.set()

    async def poll(self) -> None:
        """Fire what is due, then wait until more may be."""
        now, ticks = await self._store.clock.read(), _POLL_TICKS
        timers, soonest = await self._store.timers.claim(now, BATCH, but=self._left)
        started = []
        for timer in timers:
            if timer not in self._running:
                started.append(self._tasks.spawn(self._fire(timer)))
            self._running[timer] = True
        if len(started) == BATCH:  # a backlog is worked through a batch at a time
            await asyncio.wait(started, timeout=self._tick.seconds)
            return
        if soonest is not None:
            ticks = min(ticks, self._tick.in_ms(soonest - now + 1))
        await self._tick.wait(ticks, until=self._woken)

    async def _fire(self, timer: Timer) -> None:
        try:
            while self._running[timer]:
                self._running[timer] = False
                if await self._handlers[timer.kind](timer):
                    await self._store.timers.remove(*timer)
                    return
        finally:
            del self._running[timer]
