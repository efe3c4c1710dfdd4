"""What the front page shows. The part that is the same for everyone is read once for them all."""

import asyncio
from datetime import date, timedelta
from functools import partial

from samedeal_protocol.api import DailyPlace, Leader, OwnDay, Placing, Today
from samedeal_protocol.races import PlayerField
from samedeal_protocol.tournaments import TournamentHeading
from samedeal_server.config import Config
from samedeal_server.games import VARIANTS
from samedeal_server.runtime.cache import Cache
from samedeal_server.runtime.tasks import Tasks
from samedeal_server.services import parsing
from samedeal_server.services.live import listings
from samedeal_server.services.live.highlights import Highlights
from samedeal_server.services.modes.tournaments import tables
from samedeal_server.services.modes.tournaments.tournaments import Tournaments
from samedeal_server.services.people import clubs
from samedeal_server.services.results import streaks
from samedeal_server.services.results.histories import Histories
from samedeal_server.services.results.totals import Totals
from samedeal_server.store.people.players import Account
from samedeal_server.store.results.results import in_order
from samedeal_server.store.store import Store

_KEPT_SECONDS = 3


class FrontPage:
    def __init__(
        self,
        config: Config,
        store: Store,
        tasks: Tasks,
        histories: Histories,
        tournaments: Tournaments,
        highlights: Highlights,
    ) -> None:
        self._config, self._store, self._highlights = config, store, highlights
        self._histories, self._tournaments = histories, tournaments
        self._shared: Cache[Today] = Cache(tasks, _KEPT_SECONDS, 1, lambda _: 1)

    async def today(self, account: Account | None) -> Today:
        day = parsing.day_of(self._store.clock.now())
        shared = await self._shared.get(day, partial(self._read, day))
        if account is None:
            return shared
        totals = (await self._histories.of(account.id, "owner")).totals
        return shared.model_copy(update={"you": await _own_day(self._store, account, totals, day)})

    async def _read(self, day: date) -> Today:
        leaders = await asyncio.gather(*(self._leader(name, day) for name in VARIANTS))
        races = (await listings.races(self._store)).races
        return Today(
            date=day.isoformat(),
            next_daily=parsing.end_of(day),
            leaders=[*filter(None, leaders)],
            featured=[*VARIANTS][day.toordinal() % len(VARIANTS)],
            live=next((race for race in races if not race.sealed), None),
            replays=await self._highlights.replays(),
            tournament=await self._tournament(),
        )

    async def _leader(self, variant: str, day: date) -> Leader | None:
        store = self._store
        page = await store.rankings.leaderboard(variant, "daily", day, 0, 1, "", field="people")
        if not page.rows or not page.rows[0].progress:
            return None
        id = page.rows[0].id
        return Leader(**dict((await store.players.shown([id]))[id]), variant=variant)

    async def _tournament(self) -> TournamentHeading | None:
        """The scheduled tournament to show: one with a round still to come, or else the next."""
        found = await tables.listing(self._store, self._tournaments, self._config, None)
        running = (
            each
            for each in found.tournaments
            if not each.host and each.phase != "finished" and 0 < each.round < each.options.rounds
        )
        return next(running, found.next)


async def _own_day(store: Store, account: Account, totals: Totals, today: date) -> OwnDay:
    """A player's own part of the front page: their streak, their places in dailies, their clubs."""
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
