"""How long the disk alone makes a synced write wait: no durable server can answer sooner."""

import os
import tempfile
import time
from bisect import bisect_left

from bench.speed.figures import Figure, Findings
from bench.speed.load import p99_ms
from bench.speed.plan import Plan
from samedeal_server.store.redis.batcher import FULL_BATCH

_BATCH = b"x" * 190 * FULL_BATCH  # about what the store appends for that many moves
_PAUSE_SECONDS = FULL_BATCH / 2000  # between batches, at 2,000 moves a second


async def measure(plan: Plan) -> Findings:
    rounds = [_syncs(plan.size(15, 0.2)) for _ in range(plan.rounds)]
    lengths = [sorted(1000 * (end - start) for start, end in syncs) for syncs in rounds]
    return Findings(
        [
            Figure("a sync to disk, median", "ms", [each[len(each) // 2] for each in lengths]),
            Figure("the longest", "ms", [each[-1] for each in lengths]),
            Figure("p99 until a write is synced", "ms", [p99_ms(waits(each)) for each in rounds]),
        ]
    )


def waits(syncs: list[tuple[float, float]]) -> list[float]:
    """A write falls due each millisecond, and waits for the end of the next sync to start."""
    starts = [start for start, _ in syncs]
    due = (starts[0] + ms / 1000 for ms in range(int(1000 * (starts[-1] - starts[0]))))
    return [syncs[bisect_left(starts, when)][1] - when for when in due]


def _syncs(seconds: float) -> list[tuple[float, float]]:
    """When each began and ended, in the directory where the benchmark keeps its stores."""
    sync = getattr(os, "fdatasync", os.fsync)
    syncs: list[tuple[float, float]] = []
    with tempfile.TemporaryFile(buffering=0) as log:
        while len(syncs) < 2 or syncs[-1][0] - syncs[0][0] < seconds:
            start = time.perf_counter()
            log.write(_BATCH)
            sync(log.fileno())
            syncs.append((start, time.perf_counter()))
            time.sleep(max(0, start + _PAUSE_SECONDS - time.perf_counter()))
    return syncs
