"""Waits for a condition instead of sleeping for a guessed time."""

import asyncio
import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def wait_until(condition: Callable[[], T | None], what: str, seconds: float = 60) -> T:
    """Return the first truthy value of `condition`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(0.02)
    return value


async def eventually(condition: Callable[[], T | None], what: str, seconds: float = 60) -> T:
    """Like `wait_until`, but leaves the event loop running."""
    return await asyncio.to_thread(wait_until, condition, what, seconds)
