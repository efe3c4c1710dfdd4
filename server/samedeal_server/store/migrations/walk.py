"""Visits keys and fields a batch at a time, so that a migration needs little memory."""

import asyncio
import logging
import zlib
from collections.abc import AsyncIterator, Awaitable, Callable

from samedeal_server.pacing import BATCH
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script

log = logging.getLogger(__name__)

_SWAP = Script("swap")


async def each_key(link: Link, pattern: str, visit: Callable[[Link, str], Awaitable[None]]) -> None:
    """Visit every key that matches, on every node of a cluster. One may be visited twice."""

    async def unless_damaged(key: str) -> None:
        try:
            await visit(link, key)
        except (ValueError, LookupError, zlib.error) as error:
            # No release could read it, and it must not keep everyone else from playing.
            log.warning("a damaged key was left as it is", extra={"key": key, "cause": repr(error)})

    batch = []
    async for key in link.redis.scan_iter(match=pattern, count=10 * BATCH):
        batch.append(key.decode())
        if len(batch) == BATCH:
            await asyncio.gather(*map(unless_damaged, batch))
            batch.clear()
    await asyncio.gather(*map(unless_damaged, batch))


async def fields(link: Link, key: str) -> AsyncIterator[tuple[bytes, bytes]]:
    """A hash's fields and values. One may come twice."""
    cursor = None
    while cursor not in (0, b"0"):
        cursor, part = await link.call("HSCAN", key, cursor or 0, "COUNT", BATCH)
        # A cluster's client has made the pairs already, and the cursor a number.
        pairs = part.items() if isinstance(part, dict) else zip(part[::2], part[1::2], strict=True)
        for pair in pairs:
            yield pair


async def lines(link: Link, key: str) -> AsyncIterator[tuple[int, bytes]]:
    """A log's lines in order, each with its number."""
    end = int(await link.call("HGET", key, "seq") or 0) + 1
    for first in range(1, end, BATCH):
        numbers = range(first, min(first + BATCH, end))
        for pair in zip(numbers, await link.call("HMGET", key, *numbers), strict=True):
            yield pair


async def replace(link: Link, key: str, field: bytes | str | int, old: bytes, new: bytes) -> None:
    """Change a field only if it is as it was read, in case this process has lost the lock."""
    if new != old:
        await link.call(*_SWAP([key], field, old, new))
