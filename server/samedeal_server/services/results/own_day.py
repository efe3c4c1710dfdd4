"""A player's own part of the front page: their streak, their places in dailies, their clubs."""

import asyncio
from datetime import date, timedelta

from samedeal_protocol.api import DailyPlace, OwnDay, Placing
from samedeal_protocol.races import PlayerField
from samedeal_server.services.people import clubs
from samedeal_server.services.results import streaks
from samedeal_server.services.results.totals import Totals
from samedeal_server.store.people.players import Account
from samedeal_server.store.results.results import in_order
from samedeal_server.store.store import Store


async def own_day(store: Store, account: Account, totals: Totals, today: date) -> OwnDay:
    struck = in_order(await store.results.all_struck(account.id))[::-1]

    async def places(day: date) -> list[DailyPlace]:
        played = [name for name, game in totals.games.items() if str(day) in game.days]
        played += [each.variant for each in struck if each.ranked_day == day]
        return await asyncio.gather(*(_place(store, account, name, day) for name in played))

    return OwnDay(
        streak=(await streaks.with_running_attempts(store, account.id, totals)).streak.on(today),
        dailies=await places(today),
        yesterday=await places(today - timedelta(1)),
        struck=[Placing.model_validate(dict(each)) for each in struck],
        clubs=await clubs.of(store, account.id),
    )


async def _place(store: Store, account: Account, variant: str, day: date) -> DailyPlace:
    """The player's place in a daily, read from the leaderboard so that the two agree."""
    field: PlayerField = "machines" if account.machine else "people"
    page = await store.rankings.leaderboard(variant, "daily", day, 0, 1, account.id, field=field)
    place = next((row.place for row in page.around if row.id == account.id), None)
    return DailyPlace(variant=variant, place=place, field=page.total)
