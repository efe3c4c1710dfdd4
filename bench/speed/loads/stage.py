"""A server at its default limits, whose event loop is timed, and the crowds that come to it."""

import asyncio
import gzip
import json
import sys
import tempfile
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from bench.speed.figures import Figure, Findings
from bench.speed.plan import Plan
from bench.speed.systems.samedeal import Samedeal
from bench.speed.wire import PATIENCE_SECONDS, Failure, Socket, together

_LAUNCHER = Path(__file__).parents[1] / "timed_loop.py"
_LONGEST_STOP_MS = 50

# A load is prepared first. What that gives puts it on the server, and says what came of it.
Strike: TypeAlias = Callable[[], Awaitable[list[Figure]]]
Load: TypeAlias = Callable[["Stage", Plan], Awaitable[Strike]]


class Stage(Samedeal):
    """It trusts the benchmark as a proxy, so that each crowd can have an address of its own."""

    def __init__(self) -> None:
        self._stops = tempfile.NamedTemporaryFile("r", prefix="stops-")  # noqa: SIM115
        super().__init__(
            command=(sys.executable, str(_LAUNCHER), self._stops.name),
            flags=("--trusted-proxies", "127.0.0.1"),
            default_limits=True,
        )
        self._offices = count(1)

    def stop(self) -> None:
        super().stop()
        self._stops.close()

    def office(self) -> "Office":
        return Office(self, f"192.0.2.{next(self._offices)}")

    def longest_stop(self) -> Figure:
        """Since the last call."""
        longest = max(map(float, self._stops), default=0)
        return Figure("the longest stop of the event loop", "ms", [longest], _LONGEST_STOP_MS)


class Reply(NamedTuple):
    status: int | None
    body: bytes

    def json(self) -> Any:
        if self.status != 200:
            raise Failure(f"a request got {self.status}: {self.body[:200]!r}")
        return json.loads(gzip.decompress(self.body) if self.body[:1] == b"\x1f" else self.body)


class Office:
    """Visitors who share one address."""

    def __init__(self, system: Samedeal, address: str = "127.0.0.1") -> None:
        self._system, self._header = system, f"X-Forwarded-For: {address}\r\n"

    async def guest(self) -> tuple[Socket, str]:
        """With their id."""
        async with self._system.door:
            socket, welcome = await self._system.greet(self._system.port, headers=self._header)
        return socket, welcome["player"]["id"]

    async def guests(self, size: int) -> list[Socket]:
        return [socket for socket, _ in await together(self.guest() for _ in range(size))]

    async def get(self, path: str, token: str = "") -> Reply:
        reader, writer = await asyncio.open_connection("127.0.0.1", self._system.port)
        headers = self._header + (f"Authorization: Bearer {token}\r\n" if token else "")
        head = f"GET {path} HTTP/1.1\r\nHost: bench\r\nAccept-Encoding: gzip\r\n{headers}"
        head += "Connection: close\r\n\r\n"
        writer.write(head.encode())
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                start, _, body = (await reader.read()).partition(b"\r\n\r\n")
        finally:
            writer.close()
        return Reply(int(start.split()[1]) if start else None, body)


async def alone(load: Load, plan: Plan) -> Findings:
    """Each round has a new server, which has nothing in stock or in a cache."""
    rounds = []
    for _ in range(plan.rounds):
        async with Stage() as stage:
            strike = await load(stage, plan)
            stage.longest_stop()
            rounds.append([*await strike(), stage.longest_stop()])
    return merged(rounds)


def merged(rounds: Iterable[list[Figure]]) -> Findings:
    rows = zip(*rounds, strict=True)
    return Findings([replace(row[0], values=[each.median for each in row]) for row in rows])
