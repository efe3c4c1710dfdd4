"""Lists Samedeal's keys, on every node of a cluster."""

from samedeal_server.store.backup.file import PREFIX
from samedeal_server.store.errors import StoreUnavailable
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.topology import FAILURES


async def scan(link: Link) -> set[str]:
    try:
        return {key.decode() async for key in link.redis.scan_iter(match=f"{PREFIX}*", count=1000)}
    except FAILURES as error:
        raise StoreUnavailable(f"The store failed: {error}") from error
