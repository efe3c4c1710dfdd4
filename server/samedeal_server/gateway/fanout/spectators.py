"""The spectators of one race on this process. However many they are, racers never wait for them."""

import asyncio
from collections import deque
from typing import Protocol

from samedeal_protocol.base import Model
from samedeal_protocol.replies import LeftReason, Snapshot
from samedeal_server.gateway.connection import Connection, framed
from samedeal_server.gateway.fanout.next_race import NextRaceState
from samedeal_server.pacing import paced
from samedeal_server.race import messages
from samedeal_server.services.live.replica import Replica

SMALL = 50  # up to this many are sent every move at once
_FRAME_SECONDS = 0.1


class Spectator(Protocol):
    """Anyone who receives a race's messages. A player is one with a seat."""

    id: str
    connection: Connection

    def dismiss(self, reason: LeftReason, message: str) -> None: ...

    def hear_of(self, after: NextRaceState) -> None: ...

    def return_to(self, code: str) -> None: ...


class Spectators:
    def __init__(self, replica: Replica) -> None:
        self.members: dict[Spectator, None] = {}
        self._replica = replica
        self._movers: set[str] = set()
        self._others: set[str] = set()
        self._frames: deque[tuple[bytes, list[Spectator]]] = deque()
        self._pump: asyncio.Task[None] | None = None

    @property
    def is_behind(self) -> bool:
        return bool(self._frames)

    def say(self, message: Model) -> None:
        if isinstance(message, Snapshot):  # a snapshot replaces the frames before it
            self._frames.clear()
            self._movers, self._others = set(), set()
        self._cut_progress()
        self._frames.append((framed(message), [*self.members]))
        self._send()

    def report(self, mover: str | None = None, others: frozenset[str] = frozenset()) -> None:
        """Queue news of players. What comes while a frame is going out is merged into the next."""
        if mover:
            self._movers.add(mover)
        self._others |= others
        self._send()

    async def told(self) -> None:
        """Wait until every queued message has been sent."""
        if self._pump:
            await asyncio.wait([self._pump])

    def _cut_progress(self) -> None:
        if self._movers or self._others:
            race, uptime = self._replica.race, self._replica.store.uptime.known
            waits = messages.Waits.of(race, uptime) if self._others else messages.NO_WAITS
            news = messages.progress(race, "spectator", self._movers, self._others, waits)
            self._frames.append((framed(news), [*self.members]))
            self._movers, self._others = set(), set()

    def _send(self) -> None:
        if self._pump:
            return
        if len(self.members) > SMALL:
            self._pump = self._replica.tasks.spawn(self._send_slowly())
            return
        self._cut_progress()
        while self._frames:
            self._deliver(*self._frames.popleft())

    async def _send_slowly(self) -> None:
        loop = asyncio.get_running_loop()
        try:
            while self._frames or self._movers or self._others:
                began = loop.time()
                if not self._frames:
                    self._cut_progress()
                frame, members = self._frames.popleft()
                async for member in paced(members):
                    if member in self.members:
                        member.connection.push(frame)
                await asyncio.sleep(began + _FRAME_SECONDS - loop.time())
        finally:
            self._pump = None

    def _deliver(self, frame: bytes, members: list[Spectator]) -> None:
        present = self.members
        for member in members:
            if member in present:
                member.connection.push(frame)
