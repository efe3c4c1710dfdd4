"""Lists Samedeal's keys, on every node of a cluster."""

from collections.abc import AsyncIterator

from samedeal_server.store.backup.file import PREFIX
from samedeal_server.store.errors import StoreUnavailable
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.topology import FAILURES

_KEYS_AT_ONCE = 1000


async def scan(link: Link) -> AsyncIterator[list[str]]:
    """The keys, in batches. One may come twice, and one that is made meanwhile may not come."""
    batch = []
    try:
        async for key in link.redis.scan_iter(match=f"{PREFIX}*", count=_KEYS_AT_ONCE):
            batch.append(key.decode())
            if len(batch) == _KEYS_AT_ONCE:
                yield batch
                batch = []
    except FAILURES as error:
        raise StoreUnavailable(f"The store failed: {error}") from error
    if batch:
        yield batch
