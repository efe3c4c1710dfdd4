"""A token bucket: a steady rate, with room for a burst."""

import math


class Bucket:
    __slots__ = ("_burst", "_filled_at", "_rate", "_tokens")

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst = rate, burst
        self._tokens, self._filled_at = burst, -math.inf

    def take(self, seconds: float) -> bool:
        """Take a token at that time, if there is one."""
        tokens = min(self._burst, self._tokens + (seconds - self._filled_at) * self._rate)
        self._filled_at = seconds
        self._tokens = tokens - 1 if tokens >= 1 else tokens
        return tokens >= 1
