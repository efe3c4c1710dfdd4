"""Paces work over a crowd, so that the event loop can see to moves in between.

Use `paced` for work in this process, `batches` or `in_batches` for work that asks the store, and a
`Throttle` where the crowd is of tasks that would all wake at once.
"""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

BATCH = 100  # enough to share a sync to disk, and few enough for a move to wait behind
AT_ONCE = 8  # that a throttle lets through in each turn of the event loop
_TURN_SECONDS = 0.001


async def paced(items: Iterable[T]) -> AsyncIterator[T]:
    """The items, with a turn for the event loop after each millisecond of work on them."""
    pause_at = time.monotonic() + _TURN_SECONDS
    for item in items:
        yield item
        if time.monotonic() >= pause_at:
            await asyncio.sleep(0)
            pause_at = time.monotonic() + _TURN_SECONDS


def batches(items: Iterable[T]) -> Iterator[list[T]]:
    rest = iter(list(items))  # a copy, since the crowd may change between two batches
    return iter(lambda: list(islice(rest, BATCH)), [])


async def in_batches(work: Callable[[T], Awaitable[R]], items: Iterable[T]) -> list[R]:
    """Like `asyncio.gather`, one batch after another."""
    return [done for batch in batches(items) for done in await asyncio.gather(*map(work, batch))]


class Throttle:
    """Lets a few through in each turn of the event loop, in the order in which they came."""

    def __init__(self) -> None:
        self._waiting: deque[Callable[[], object]] = deque()
        self._passed = 0  # in this turn
        self._is_turning = False

    def admit(self, action: Callable[[], object]) -> None:
        """Do it now if there is no crowd, and otherwise after all that came before it."""
        if self._waiting or self._passed >= AT_ONCE:
            self._waiting.append(action)
        else:
            self._pass(action)

    async def wait(self) -> None:
        turn = asyncio.get_running_loop().create_future()
        self.admit(partial(_call_up, turn))
        await turn

    def _pass(self, action: Callable[[], object]) -> None:
        self._passed += 1
        if not self._is_turning:
            self._is_turning = True
            asyncio.get_running_loop().call_soon(self._turn)
        action()

    def _turn(self) -> None:
        self._passed, self._is_turning = 0, False
        while self._waiting and self._passed < AT_ONCE:
            self._pass(self._waiting.popleft())


def _call_up(turn: "asyncio.Future[None]") -> None:
    if not turn.cancelled():
        turn.set_result(None)
