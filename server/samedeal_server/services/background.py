"""Work that no request waits for. It is logged if it fails, and stopped with the server."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, Protocol, TypeVar

from samedeal_protocol.errors import Refusal
from samedeal_server.store.errors import StoreUnavailable

log = logging.getLogger(__name__)

T = TypeVar("T")


class Tally(Protocol):
    """The counts that services keep for an operator."""

    moves: int
    races_started: int
    races_finished: int
    store_errors: int


class Background:
    def __init__(self, pulse_seconds: float, tally: Tally) -> None:
        self.pulse_seconds = pulse_seconds
        self.tally = tally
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
        """Try until the store takes it."""

        async def attempts() -> None:
            while True:
                try:
                    await work()
                    return
                except StoreUnavailable:
                    await self.pause()

        self.spawn(attempts())

    def repeat(
        self, work: Callable[[], Awaitable[object]], pulses: float = 1
    ) -> asyncio.Task[None]:
        """Run now and after every so many pulses, whatever went wrong the last time."""

        async def rounds() -> None:
            while True:
                try:
                    await work()
                except Exception as error:
                    self._report(error)
                    await self.pause()
                await self.pause(pulses)

        return self.spawn(rounds())

    async def pause(self, pulses: float = 1, until: asyncio.Event | None = None) -> None:
        seconds = pulses * self.pulse_seconds
        if until is None:
            await asyncio.sleep(seconds)
            return
        timer = asyncio.get_running_loop().call_later(seconds, until.set)
        try:
            await until.wait()
        finally:
            timer.cancel()
            until.clear()

    async def stop(self) -> None:
        self._stopped = True
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks, timeout=0.5)

    def _ended(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self._report(error)

    def _report(self, error: BaseException) -> None:
        # An outage is logged once, by the heartbeat. A refusal means that the race moved on.
        if isinstance(error, StoreUnavailable):
            self.tally.store_errors += 1
        elif not isinstance(error, Refusal):
            log.error("background work failed", exc_info=error)
