"""What an operator can do about a cheat."""

from samedeal_protocol.errors import Refusal
from samedeal_server.services.people import players
from samedeal_server.services.rankings import ratings
from samedeal_server.store.store import Store


async def set_banned(store: Store, id: str, banned: bool) -> None:
    await store.players.set_banned(id, banned)
    await players.sync_rankings(store, id)


async def strike(store: Store, id: str, code: str) -> None:
    """Take one result out of a player's history, rating and leaderboards. The replay stays."""
    result = next((each for each in await store.results.of(id) if each.code == code), None)
    if result is None:
        raise Refusal("not_found", f"That player has no result in race {code}.")
    if day := result.ranked_day:
        await store.rankings.enter(result.variant, day, id, None)
    await store.results.strike(id, result)
    await ratings.sync_ladder(store, id, result.variant)
