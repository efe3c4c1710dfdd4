"""Puts the tries at each player's ghosts in order, so that the newest can be read alone."""

import asyncio

from samedeal_server.store import keys
from samedeal_server.store.redis.link import Link
from samedeal_server.store.results import ResultStore, StoredTry

_AT_ONCE = 250


async def migrate(link: Link) -> None:
    results = ResultStore(link)
    async for key in link.redis.scan_iter(match=keys.ghost_tries("*"), count=1000):
        owner = key.decode().partition("{")[2].partition("}")[0]
        tries = StoredTry.read_all(await link.call("HVALS", key))
        for first in range(0, len(tries), _AT_ONCE):
            some = tries[first : first + _AT_ONCE]
            await asyncio.gather(*(results.add_try(owner, each) for each in some))
