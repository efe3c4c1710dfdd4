"""Taking one result out of a player's history, rating and leaderboards. Its replay stays."""

from samedeal_server.services.results import filing, ratings
from samedeal_server.store.store import Store


async def set_struck(store: Store, id: str, code: str, struck: bool) -> None:
    """Strike a result, or restore it. Safe to repeat after a crash."""
    result = await store.results.get(id, code) or await store.results.struck(id, code)
    if result is None:
        return
    if struck:
        if day := result.ranked_day:
            await store.rankings.enter(result.variant, day, id, None)
        await store.results.strike(id, result)
    else:
        await store.results.unstrike(id, result)
        await filing.file_daily(store, id, result)
    await ratings.sync_ladder(store, id, result.variant)
