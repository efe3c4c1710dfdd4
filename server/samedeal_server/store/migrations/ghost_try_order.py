"""Puts the tries at each player's ghosts in order, so that the newest can be read alone."""

from functools import partial

from samedeal_server.pacing import in_batches
from samedeal_server.store import keys
from samedeal_server.store.redis.link import Link
from samedeal_server.store.results.results import ResultStore, StoredTry


async def migrate(link: Link) -> None:
    results = ResultStore(link)
    async for key in link.redis.scan_iter(match=keys.ghost_tries("*"), count=1000):
        owner = key.decode().partition("{")[2].partition("}")[0]
        tries = StoredTry.read_all(await link.call("HVALS", key))
        await in_batches(partial(results.add_try, owner), tries)
