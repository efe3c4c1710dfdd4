"""A club's page: its members, who of them has played today, and its past winners."""

from collections.abc import Iterator
from datetime import date, timedelta
from functools import partial
from typing import TypeAlias

from samedeal_protocol.api import ClubPage, Member, Winners
from samedeal_protocol.races import Period
from samedeal_server.games import Variant
from samedeal_server.runtime.cache import Cache
from samedeal_server.runtime.tasks import Tasks
from samedeal_server.services import parsing
from samedeal_server.store.people.clubs import StoredClub
from samedeal_server.store.results.rankings import Row, days_of
from samedeal_server.store.store import Store

_LOOKED_BACK: dict[Period, int] = {"daily": 7, "weekly": 8, "monthly": 12}
_KEPT_SECONDS, _KEPT_ROWS = 30, 100_000

_Won: TypeAlias = list[tuple[Period, date, list[Row]]]  # the first place of each past period


class ClubPages:
    def __init__(self, store: Store, tasks: Tasks) -> None:
        self._store = store
        # Past winners take a read of every member for each period, and hardly ever change.
        self._won: Cache[_Won] = Cache(tasks, _KEPT_SECONDS, _KEPT_ROWS, _rows_in)

    async def of(self, club: StoredClub, game: Variant) -> ClubPage:
        store = self._store
        today = parsing.day_of(await store.clock.read())
        members = await store.clubs.members(club.id)
        names = await store.players.shown(members)
        played = {row.id for row in await store.rankings.among(game.name, "daily", today, members)}
        won = await self._won.get(
            (club.id, game.name, today, club.machines, hash(tuple(members))),
            partial(self._find_winners, club, game, today, members),
        )
        return ClubPage(
            id=club.id,
            name=club.name,
            variant=game.name,
            owner=club.owner,
            machines=bool(club.machines),
            since=club.since,
            members=[Member(**dict(names[id]), played_today=id in played) for id in members],
            winners=[
                Winners(
                    period=period,
                    date=str(day),
                    players=[names[row.id] for row in rows],
                    progress=rows[0].progress,
                    ms=rows[0].ms,
                )
                for period, day, rows in won
            ],
        )

    async def _find_winners(
        self, club: StoredClub, game: Variant, today: date, members: list[str]
    ) -> _Won:
        won, field = [], club.field("all")
        for period, day in _past_periods(today, parsing.day_of(club.since)):
            if rows := await self._store.rankings.among(game.name, period, day, members, field):
                won.append((period, day, [row for row in rows if row.place == 1]))
        return won


def _rows_in(won: _Won) -> int:
    return 1 + sum(len(rows) for _, _, rows in won)


def _past_periods(today: date, founded: date) -> Iterator[tuple[Period, date]]:
    """The first day of each period that is over, and that the club was there for."""
    for period, count in _LOOKED_BACK.items():
        first = days_of(period, today)[0]
        for _ in range(count):
            if first <= founded:
                break
            first = days_of(period, first - timedelta(1))[0]
            yield period, first
