"""Runs many people's days side by side, and jumps the clock whenever they are all waiting."""

import asyncio
from collections.abc import Callable, Coroutine, Iterable
from dataclasses import dataclass, field

from harness.clock import SetClock


@dataclass(eq=False)
class _Sleep:
    until: int
    is_cut_short: Callable[[], object]
    over: asyncio.Event = field(default_factory=asyncio.Event)


class Timeline:
    def __init__(self, clock: SetClock) -> None:
        self._clock = clock
        self._sleeps: list[_Sleep] = []
        self._living = 0
        self._changed = asyncio.Event()

    @property
    def now(self) -> int:
        return self._clock.now

    async def sleep(self, until: int, or_until: Callable[[], object] = lambda: False) -> None:
        self._sleeps.append(sleep := _Sleep(until, or_until))
        self._changed.set()
        await sleep.over.wait()

    async def run(self, people: Iterable[Coroutine[object, object, None]]) -> None:
        async def live(person: Coroutine[object, object, None]) -> None:
            await person
            self._living -= 1
            self._changed.set()

        async with asyncio.TaskGroup() as group:
            self._living = len([group.create_task(live(person)) for person in people])
            while self._living:
                if len(self._sleeps) < self._living:
                    await self._changed.wait()
                    self._changed.clear()
                elif due := [s for s in self._sleeps if s.until <= self.now or s.is_cut_short()]:
                    self._sleeps.remove(due[0])
                    due[0].over.set()
                else:
                    await self._clock.set(min(each.until for each in self._sleeps))
