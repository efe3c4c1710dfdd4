"""Whose job the solver takes next: the most urgent, and among those each game in turn."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from enum import IntEnum
from itertools import count
from typing import NamedTuple

from samedeal_protocol.errors import Refusal


class Urgency(IntEnum):
    RACE = 0  # a race cannot go on without it
    ASKED = 1
    SPARE = 2  # nobody is waiting


class Claim(NamedTuple):
    game: str = ""
    urgency: Urgency = Urgency.ASKED
    is_wanted: Callable[[], bool] = lambda: True


def abandoned() -> Refusal:
    return Refusal("solver_busy", "The request was dropped, as its player had left.")


class Turns:
    def __init__(self, at_once: int, most: int) -> None:
        self._at_once, self._most = at_once, most
        self._running = 0
        self._waiting: dict[asyncio.Future[None], Claim] = {}
        self._last_served: dict[str, int] = {}
        self._serial = count(1)

    def __len__(self) -> int:
        return self._running + len(self._waiting)

    @asynccontextmanager
    async def take(self, claim: Claim) -> AsyncIterator[None]:
        self._drop_abandoned()
        if len(self) >= self._most and claim.urgency is not Urgency.RACE:
            raise Refusal("solver_busy", "The solver's queue is full. Try again in a moment.")
        turn: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting[turn] = claim
        self._call_next()
        try:
            await turn
            yield
        finally:
            self._waiting.pop(turn, None)
            if turn.done() and not turn.cancelled() and not turn.exception():
                self._running -= 1
                self._drop_abandoned()
                self._call_next()

    def _drop_abandoned(self) -> None:
        for turn, claim in [*self._waiting.items()]:
            if turn.cancelled() or not claim.is_wanted():
                del self._waiting[turn]
                if not turn.done():
                    turn.set_exception(abandoned())

    def _call_next(self) -> None:
        if self._waiting and self._running < self._at_once:
            turn = min(self._waiting, key=lambda turn: self._rank(self._waiting[turn]))
            self._last_served[self._waiting.pop(turn).game] = next(self._serial)
            self._running += 1
            turn.set_result(None)

    def _rank(self, claim: Claim) -> tuple[Urgency, int]:
        return claim.urgency, self._last_served.get(claim.game, 0)
