"""The unit of time for all background work: a second, unless a test shortens it."""

import asyncio
from dataclasses import dataclass


@dataclass(frozen=True)
class Pulse:
    seconds: float

    def in_ms(self, ms: float) -> float:
        """How many pulses that time holds."""
        return ms / 1000 / self.seconds

    async def wait(self, pulses: float = 1, until: asyncio.Event | None = None) -> None:
        """Sleep, but wake early if `until` is set. It is cleared again afterwards."""
        if until is None:
            await asyncio.sleep(pulses * self.seconds)
            return
        timer = asyncio.get_running_loop().call_later(pulses * self.seconds, until.set)
        try:
            await until.wait()
        finally:
            timer.cancel()
            until.clear()
