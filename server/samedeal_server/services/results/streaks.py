"""Keeps a streak standing while yesterday's attempt runs past midnight, with no result yet."""

import asyncio
from datetime import timedelta

from samedeal_server.games import VARIANTS
from samedeal_server.services import parsing
from samedeal_server.services.results.totals import Totals, streak_of
from samedeal_server.store.store import Store


async def with_running_attempts(store: Store, id: str, totals: Totals) -> Totals:
    """The same totals, with streaks that count those of yesterday's attempts that still run."""
    # Timed races head the list, and a player has at most two dailies of each game running.
    if not (codes := await store.unfinished.of(id, 2 * len(VARIANTS))):
        return totals
    yesterday = parsing.day_of(store.clock.now()) - timedelta(1)
    found = await asyncio.gather(
        *(store.dailies.attempts(name, yesterday, [id]) for name in VARIANTS)
    )
    running = [name for name, each in zip(VARIANTS, found, strict=True) if each.get(id) in codes]
    if not running:
        return totals
    games = totals.games | {
        name: game.model_copy(update={"streak": streak_of([*game.days, str(yesterday)])})
        for name, game in totals.games.items()
        if name in running
    }
    days = [day for game in games.values() for day in game.days]
    return totals.model_copy(update={"games": games, "streak": streak_of([*days, str(yesterday)])})
