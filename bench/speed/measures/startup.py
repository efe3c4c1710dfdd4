"""The time from `samedeal serve` to ready, against that of importing its libraries."""

import subprocess
import sys
import time
from collections import defaultdict
from statistics import median

from bench.speed.figures import Figure, Findings, ratio
from bench.speed.plan import Plan

# Not the terminal client's library, nor the one that fetches the store: `serve` loads neither.
_IMPORTS = (
    "import click, openskill.models, platformdirs, prometheus_client, redis.asyncio, uvloop, "
    "websockets.asyncio.server; from pydantic import BaseModel, TypeAdapter"
)


async def measure(plan: Plan) -> Findings:
    seconds = defaultdict(list)
    async with plan.samedeal() as system:
        server = system.servers[0]

        def import_libraries() -> float:
            start = time.perf_counter()
            subprocess.run([sys.executable, "-c", _IMPORTS], check=True)
            return time.perf_counter() - start

        def serve() -> float:
            server.terminate()
            start = time.perf_counter()
            server.start()
            return time.perf_counter() - start

        for timed in plan.turns([import_libraries, serve]):
            seconds[timed].append(1000 * median(timed() for _ in range(plan.size(3, 1))))

    imports = Figure("importing the server's libraries", "ms", seconds[import_libraries])
    ready = Figure("`serve` to ready, its store's start included", "ms", seconds[serve])
    return Findings([imports, ready, ratio("ready to importing", ready, imports, 2)])
