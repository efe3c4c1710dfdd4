"""Lets a crowd through a few at a time, so that the event loop can see to moves in between."""

import asyncio
from collections import deque
from collections.abc import Callable
from functools import partial

AT_ONCE = 8  # in each turn of the event loop


class Turnstile:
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
