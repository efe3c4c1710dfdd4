"""The processor time and memory of running processes."""

import contextlib
import sys
import time
from collections.abc import Iterable
from typing import NamedTuple

import psutil


class Cpu(NamedTuple):
    """Seconds, user and system together."""

    total: float
    store: float = 0.0  # the store's part of the total

    def since(self, before: "Cpu") -> "Cpu":
        return Cpu(self.total - before.total, self.store - before.store)


def family(pid: int) -> list[psutil.Process]:
    parent = psutil.Process(pid)
    return [parent, *parent.children(recursive=True)]


def cpu_seconds(processes: Iterable[psutil.Process]) -> float:
    """With that of children that have ended, such as one that rewrote the store's file."""
    total = 0.0
    for process in processes:
        with contextlib.suppress(psutil.NoSuchProcess, OSError):
            times = process.cpu_times()
            total += times.children_user + times.children_system
            if sys.platform == "linux":
                # What clock_getcpuclockid(3) returns. psutil counts in steps of 10 ms.
                total += time.clock_gettime(~process.pid << 3 | 2)
            else:
                total += times.user + times.system
    return total


def resident_bytes(processes: Iterable[psutil.Process]) -> int:
    return sum(process.memory_info().rss for process in processes)
