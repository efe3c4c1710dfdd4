"""The store's format: one number that says how everything in it is laid out."""

from samedeal_server.store import keys
from samedeal_server.store.errors import StoreError
from samedeal_server.store.redis.link import Link

VERSION = 3


async def claim(link: Link) -> int:
    """Mark an empty store with our version, and give the store's. A newer one is left untouched."""
    if await link.call("GET", keys.FORMAT) is None:
        await link.call("SETNX", keys.FORMAT, VERSION)
    found = await link.call("GET", keys.FORMAT)
    if not found.isdigit():
        raise StoreError("A restore into this store broke off: run `samedeal restore` again.")
    if int(found) > VERSION:
        raise StoreError(
            f"This store has format {int(found)}, and this release reads "
            f"format {VERSION}. Nothing was changed: run the newer release that wrote it."
        )
    return int(found)
