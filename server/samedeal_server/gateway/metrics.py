"""Adds up the counts of a server's workers, and serves them to Prometheus."""

import asyncio
import contextlib
import json
import os
import socket
import sys
import time
import uuid
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.routing import Route, Router

from samedeal_server.gateway.http.protocol import Listener
from samedeal_server.runtime.counters import Counters

if TYPE_CHECKING:
    from prometheus_client import Metric

_COUNTERS = {
    "moves": "Moves committed.",
    "races_started": "Races started.",
    "races_finished": "Races finished.",
    "store_errors": "Calls to the store that failed.",
    "slow_drops": "Connections dropped for not reading.",
    "backup_failures": "Scheduled backups that failed.",
}
_SILENCE_SECONDS = 30


@dataclass(frozen=True)
class _Reading:
    pid: int
    taken: float
    counters: dict[str, int]
    refusals: dict[str, int]
    gauges: dict[str, float]

    def is_live(self) -> bool:
        try:
            os.kill(self.pid, 0)
        except OSError:
            return False
        # The pid of a dead worker may since have gone to another process.
        return time.time() - self.taken < _SILENCE_SECONDS


class Metrics:
    def __init__(self, counters: Counters, gauges: Callable[[], Mapping[str, float]]) -> None:
        self._counters = counters
        self._gauges = gauges
        self._file: Path | None = None
        self._site: Mapping[str, float] = {}

    def share_through(self, directory: Path) -> None:
        """Report the sum of every worker that publishes in `directory`."""
        self._file = directory / f"{uuid.uuid4().hex}.json"
        self._publish()

    async def run(self) -> None:
        try:
            while True:
                self._publish()
                await asyncio.sleep(1)
        finally:
            self._publish()

    @contextlib.asynccontextmanager
    async def served_on(
        self, listener: socket.socket, site_gauges: Callable[[], Awaitable[Mapping[str, float]]]
    ) -> AsyncIterator[None]:
        """Answer `/metrics`, and nothing else, on a socket that the workers may share.

        `site_gauges` are the same for every worker, so they are not added up.
        """

        async def metrics(request: Request) -> PlainTextResponse:
            self._site = await site_gauges()
            return PlainTextResponse(self.render())

        server = Listener(Router([Route("/metrics", metrics)]), {})
        await server.open(listener)
        try:
            yield
        finally:
            server.close()

    def render(self) -> bytes:
        # Imported at the first scrape, because it would add a tenth to the start-up time.
        from prometheus_client import generate_latest

        return generate_latest(self)

    def collect(self) -> Iterator["Metric"]:
        """Prometheus's collector interface. A dead worker's counts stay and its gauges go."""
        from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily

        readings = self._readings()
        for name, meaning in _COUNTERS.items():
            total = sum(reading.counters[name] for reading in readings)
            yield CounterMetricFamily(f"samedeal_{name}", meaning, total)
        refusals = CounterMetricFamily("samedeal_refusals", "Errors sent.", labels=["code"])
        for code in sorted({code for reading in readings for code in reading.refusals}):
            refusals.add_metric([code], sum(each.refusals.get(code, 0) for each in readings))
        yield refusals
        live = [reading.gauges for reading in readings if reading.is_live()] + [self._site]
        for name in sorted({name for gauges in live for name in gauges}):
            meaning = f"Current {name.replace('_', ' ')}."
            yield GaugeMetricFamily(f"samedeal_{name}", meaning, sum(g.get(name, 0) for g in live))

    def _readings(self) -> list[_Reading]:
        if self._file is None:
            return [self._read()]
        # Only published figures are added up, or totals would dip when another worker answered.
        self._publish()
        files = self._file.parent.glob("*.json")
        return [_Reading(**json.loads(file.read_bytes())) for file in files] or [self._read()]

    def _read(self) -> _Reading:
        return _Reading(
            pid=os.getpid(),
            taken=time.time(),
            counters={name: getattr(self._counters, name) for name in _COUNTERS},
            refusals=dict(self._counters.refusals),
            gauges={**self._gauges(), "workers": 1, "resident_memory_bytes": _resident_bytes()},
        )

    def _publish(self) -> None:
        if self._file is None:
            return
        draft = self._file.with_suffix(".draft")
        # A full disk may make the figures stale, but must not stop play.
        with contextlib.suppress(OSError):
            self._file.parent.mkdir(mode=0o700, exist_ok=True)
            draft.write_text(json.dumps(asdict(self._read())))
            draft.replace(self._file)


def _resident_bytes() -> int:
    if sys.platform == "linux":
        return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
    import resource

    # macOS gives only the peak.
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
