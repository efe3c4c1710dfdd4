"""When to send, and when to try again."""

import asyncio
import random
import time

_FIRST_RETRY_SECONDS = 0.25
_LONGEST_RETRY_SECONDS = 5.0


class Pace:
    """Keeps a connection inside the server's rate limit.

    A server that stalls then reads all that is in flight at once, so its burst is shared out:
    half for sending, a third for unanswered moves, and the rest for other requests.
    """

    def __init__(self, per_second: int, burst: int) -> None:
        self.moves_in_flight = max(1, burst // 3)
        self._per_second = per_second * 0.95
        self._burst = max(1, burst // 2)
        self._credit = float(self._burst)
        self._counted = time.monotonic()

    def spend(self, messages: int) -> None:
        self._refill()
        self._credit -= messages

    async def wait(self) -> None:
        self._refill()
        if self._credit < 1:
            await asyncio.sleep((1 - self._credit) / self._per_second)

    def _refill(self) -> None:
        now = time.monotonic()
        self._credit = min(self._burst, self._credit + (now - self._counted) * self._per_second)
        self._counted = now


def back_off(failures: int) -> float:
    """Seconds to wait. Random, so that a server's clients don't all come back together."""
    longest = min(_LONGEST_RETRY_SECONDS, _FIRST_RETRY_SECONDS * 2 ** min(failures, 10))
    return random.uniform(longest / 10, longest)
