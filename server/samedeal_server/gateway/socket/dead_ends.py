"""Tells players who pause that they are stuck, where it takes a search to prove it.

A move does no work for this. Each round looks at only a few boards, however many people play.
"""

import asyncio
import heapq
from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from samedeal_server.gateway.socket.session import Session
from samedeal_server.gateway.socket.session_states import InSeat
from samedeal_server.race import views
from samedeal_server.services.solving.pool import Solving
from samedeal_server.services.solving.turns import Claim, Urgency

_BOARDS_A_ROUND = 20
_GLANCE_MOVES = 200  # searched on the event loop; most boards show progress within this many
_SEARCH_MOVES = 20_000


class _Pause(NamedTuple):
    n: int  # the last move before it
    since: int  # the round in which it was first seen
    is_searched: bool = False


class DeadEnds:
    def __init__(self, solving: Solving, sessions: Collection[Session]) -> None:
        self._solving, self._sessions = solving, sessions
        self._pauses: dict[InSeat, _Pause] = {}
        self._round = 0

    async def look(self) -> None:
        """Search the boards of those who have not moved since the last round, longest first."""
        self._round += 1
        earlier, self._pauses = self._pauses, {}
        waiting = []
        for session in self._sessions:
            if isinstance(here := session.state, InSeat):
                n, pause = here.pipeline.ahead.n, earlier.get(here)
                if pause is None or pause.n != n:
                    pause = _Pause(n, self._round)
                elif not pause.is_searched and _is_playing(here):
                    waiting.append(here)
                self._pauses[here] = pause
        pauses = self._pauses
        for here in heapq.nsmallest(_BOARDS_A_ROUND, waiting, key=lambda each: pauses[each].since):
            await self._search(here, pauses[here].n)
            pauses[here] = pauses[here]._replace(is_searched=True)
            await asyncio.sleep(0)

    async def _search(self, here: InSeat, n: int) -> None:
        seat = here.pipeline.seat
        board = seat.run.board

        def is_still_there() -> bool:
            has_moved = here.pipeline.ahead.n != n or seat.run.board is not board
            return here.session.state is here and _is_playing(here) and not has_moved

        if not is_still_there() or board is seat.dead_end or views.stuck(board):
            return
        if (is_stuck := views.search_stuck(board, _GLANCE_MOVES)) is None:
            job = partial(views.search_stuck, board, _SEARCH_MOVES)
            is_stuck = await self._solving.slow.run(job, Claim(urgency=Urgency.SPARE))
        if is_stuck and is_still_there():
            seat.dead_end = board
            here.greet()


def _is_playing(here: InSeat) -> bool:
    return here.replica.race.phase == "racing" and here.pipeline.seat.status == "playing"
