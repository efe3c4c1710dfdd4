"""Whether this release can use the store, and whether it may write what is new in it."""

import asyncio
import time

from samedeal_protocol.errors import Refusal
from samedeal_server.store import keys
from samedeal_server.store.errors import StoreError
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script

VERSION = 2
_RAISE = Script("raise")
_SETTLING_SECONDS = 8  # by then, an older server that stopped before our start is known to be gone


class Format:
    """The store's version, and so whether anything new may be written to it."""

    def __init__(self, link: Link, stored: int) -> None:
        self._link, self.stored = link, stored
        self.is_shared = False  # with a running server of an older release
        self._settled_at = time.monotonic() + _SETTLING_SECONDS

    @property
    def is_current(self) -> bool:
        return self.stored == VERSION and not self.is_shared

    async def require_current(self) -> None:
        """Call this before storing what an older release would erase or fail to read."""
        while not self.is_current:
            if time.monotonic() >= self._settled_at:
                raise upgrading()
            await asyncio.sleep(0.1)

    async def raise_to_ours(self) -> None:
        """From now on an older release refuses to start. No stored value needs rewriting."""
        await self._link.call(*_RAISE([keys.FORMAT], VERSION))
        self.stored = VERSION


def upgrading() -> Refusal:
    return Refusal("upgrading", "This server is being upgraded. Try that again in a few minutes.")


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
