"""The tries that others have had at a player's ghosts."""

import asyncio

from samedeal_protocol.api import GhostTry
from samedeal_server.store.results.results import StoredTry
from samedeal_server.store.store import Store

_TRIES_SHOWN = 100


async def tries(
    store: Store, owner: str, code: str | None = None, most: int = _TRIES_SHOWN
) -> list[GhostTry]:
    """Who has raced the owner's runs, or the one in race `code`, newest first."""
    found = await store.results.tries_against(owner, code, 0, most)
    banned = await store.players.banned(each.player for each in found)
    return await _described(store, owner, [each for each in found if each.player not in banned])


async def all_tries(store: Store, owner: str, offset: int, limit: int) -> list[GhostTry]:
    """A page of all the tries at the owner's ghosts, for their export."""
    found = await store.results.tries_against(owner, None, offset, limit)
    return await _described(store, owner, found)


async def _described(store: Store, owner: str, found: list[StoredTry]) -> list[GhostTry]:
    players = await store.players.shown(each.player for each in found)
    sources = {each.ghost_code for each in found}
    results = await asyncio.gather(*(store.results.get(owner, source) for source in sources))
    runs = {(run.code, run.progress, run.ms) for run in results if run}

    def shown(each: StoredTry) -> GhostTry:
        tied = each.finished and (each.ghost_code, each.progress, each.ms) in runs
        return GhostTry.model_validate(dict(each) | {"player": players[each.player], "tied": tied})

    return [*map(shown, found)]
