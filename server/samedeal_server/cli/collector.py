"""Looks for garbage when there is some, since a full collection stops every race on the process.

Python would look whenever the heap has grown by a quarter: time after time while players arrive
and play, finding nothing. Garbage that is old enough to need a full collection is left by
connections and replicas that have ended, so this waits for those.
"""

import gc
from collections.abc import Callable

FEWEST = 100  # ended, before a collection is worth it
_BACKSTOP = 1000  # Python's own full collections then come about 8 million new objects apart


def take_over() -> None:
    """For the whole process. What has been loaded so far is never looked through again."""
    gc.freeze()
    young, middle, _ = gc.get_threshold()
    gc.set_threshold(young, middle, _BACKSTOP)


class Collector:
    def __init__(self, turnover: Callable[[], tuple[int, int]]) -> None:
        """`turnover` counts connections and replicas: all that have ended, and those still open."""
        self._turnover = turnover
        self._collected = 0

    async def tend(self) -> None:
        ended, alive = self._turnover()
        if ended - self._collected >= max(FEWEST, alive / 2):
            self._collected = ended
            gc.collect()
