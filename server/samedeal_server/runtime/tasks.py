"""Work that no request waits for. It is logged if it fails, and stopped with the server."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass
from typing import Any, TypeVar

from samedeal_protocol.errors import Refusal
from samedeal_server.runtime.counters import Counters
from samedeal_server.store.errors import StoreUnavailable

log = logging.getLogger(__name__)

T = TypeVar("T")


@dataclass(frozen=True)
class Tick:
    """The unit of time for all background work: a second, unless a test shortens it."""

    seconds: float

    def in_ms(self, ms: float) -> float:
        """Convert milliseconds to ticks."""
        return ms / 1000 / self.seconds

    async def wait(self, ticks: float = 1, until: asyncio.Event | None = None) -> None:
        """Sleep, but wake early if `until` is set. It is cleared again afterwards."""
        if until is None:
            await asyncio.sleep(ticks * self.seconds)
            return
        timer = asyncio.get_running_loop().call_later(ticks * self.seconds, until.set)
        try:
            await until.wait()
        finally:
            timer.cancel()
            until.clear()


class Tasks:
    def __init__(self, tick: Tick, counters: Counters) -> None:
        self._tick, self._counters = tick, counters
        self._tasks: set[asyncio.Task[Any]] = set()
        self._stopped = False

    def spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._ended)
        if self._stopped:
            task.cancel()
        return task

    def persist(self, work: Callable[[], Awaitable[object]]) -> None:
        """Run `work`, retrying for as long as the store is unavailable."""

        async def attempts() -> None:
            while True:
                try:
                    await work()
                    return
                except StoreUnavailable:
                    await self._tick.wait()

        self.spawn(attempts())

    def repeat(self, work: Callable[[], Awaitable[object]], ticks: float = 1) -> asyncio.Task[None]:
        """Run now and after every so many ticks, whatever went wrong the last time."""

        async def rounds() -> None:
            while True:
                try:
                    await work()
                except Exception as error:
                    self._report(error)
                    await self._tick.wait()
                await self._tick.wait(ticks)

        return self.spawn(rounds())

    async def stop(self) -> None:
        self._stopped = True
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks, timeout=0.5)

    def _ended(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        # Reading the exception also clears a cancellation, which would hold frames in a cycle.
        with contextlib.suppress(asyncio.CancelledError):
            if error := task.exception():
                self._report(error)

    def _report(self, error: BaseException) -> None:
        # An outage is logged once, by the heartbeat. A refusal means that the race moved on.
        if isinstance(error, StoreUnavailable):
            self._counters.store_errors += 1
        elif not isinstance(error, Refusal):
            log.error("background work failed", exc_info=error)
