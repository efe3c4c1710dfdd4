"""Keeps full garbage collections rare and short, since one stops every race on the process.

A full collection goes through every live object, and Python starts one whenever the heap has grown
by a quarter. The server needs none in ordinary running: a connection or a race that has ended is in
no reference cycle, so it is freed at once. Python's young collections, which are short, stay on.
What failures leave behind waits until the heap is larger than the players can account for, which
comes first when they are few and a collection is quick.
"""

import gc
import logging
import sys
import time
from collections.abc import Callable

log = logging.getLogger(__name__)

# In blocks of memory, which are about one for each object.
SLACK = 100_000
FOR_EACH_CONNECTION = 2000  # enough for a player at the end of a long game
_NEVER = 2**31 - 1


def take_over() -> None:
    """For the whole process. What has been loaded so far is never looked through again."""
    gc.freeze()
    young, middle, _ = gc.get_threshold()
    gc.set_threshold(young, middle, _NEVER)


async def collect_young() -> None:
    """Call it often. Python goes by objects made less objects freed, so while one crowd replaces
    another, the young pile up unnoticed and their collection grows long."""
    gc.collect(1)


class Collector:
    def __init__(self, count_connections: Callable[[], int]) -> None:
        self._count_connections = count_connections
        self._needed = sys.getallocatedblocks()

    async def tend(self) -> None:
        blocks = sys.getallocatedblocks()
        self._needed = min(self._needed, blocks)
        if blocks > self._needed + SLACK + FOR_EACH_CONNECTION * self._count_connections():
            began = time.monotonic()
            found = gc.collect()
            self._needed = sys.getallocatedblocks()
            ms = round(1000 * (time.monotonic() - began))
            log.info("collected garbage", extra={"objects": found, "ms": ms})
