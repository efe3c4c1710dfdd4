"""How much memory the store takes."""

import asyncio
from typing import NamedTuple

from samedeal_server.store.errors import StoreUnavailable
from samedeal_server.store.redis.batcher import cause
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.topology import FAILURES, QUICK, Address


class Memory(NamedTuple):
    used: int  # in bytes
    most: int | None  # Redis's `maxmemory`, if it has one


async def read(link: Link) -> Memory:
    """The sum over all primaries."""

    async def ask(address: Address | None) -> tuple[int, int]:
        async with link.topology.client(address, **QUICK) as client:
            info = await client.info("memory")
        return info["used_memory"], info.get("maxmemory", 0)

    try:
        primaries, _ = await link.topology.servers()
        used, most = zip(*await asyncio.gather(*map(ask, primaries)), strict=True)
    except FAILURES as error:
        raise StoreUnavailable(f"Cannot reach Redis: {cause(error)}") from error
    return Memory(sum(used), sum(most) if all(most) else None)
