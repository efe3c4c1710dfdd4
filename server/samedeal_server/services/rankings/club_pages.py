"""A club's page: its members, who of them has played today, and its past winners."""

from collections.abc import Iterator
from datetime import date, timedelta

from samedeal_protocol.api import ClubPage, Member, Winners
from samedeal_protocol.races import Period, Player
from samedeal_server.games import Variant
from samedeal_server.services import parsing
from samedeal_server.store.clubs import StoredClub
from samedeal_server.store.rankings import days_of
from samedeal_server.store.store import Store

_LOOKED_BACK: dict[Period, int] = {"daily": 7, "weekly": 8, "monthly": 12}


async def club_page(store: Store, club: StoredClub, game: Variant) -> ClubPage:
    today = parsing.day_of(await store.clock.read())
    members = await store.clubs.members(club.id)
    names = await store.players.names(members)
    played = {row.id for row in await store.rankings.among(game.name, "daily", today, members)}
    winners = []
    for period, day in _past_periods(today, parsing.day_of(club.since)):
        if rows := await store.rankings.among(game.name, period, day, members):
            first = [Player(id=row.id, name=names[row.id]) for row in rows if row.place == 1]
            progress, ms = rows[0].progress, rows[0].ms
            winners.append(
                Winners(period=period, date=str(day), players=first, progress=progress, ms=ms)
            )
    return ClubPage(
        id=club.id,
        name=club.name,
        variant=game.name,
        owner=club.owner,
        since=club.since,
        members=[Member(id=id, name=names[id], played_today=id in played) for id in members],
        winners=winners,
    )


def _past_periods(today: date, founded: date) -> Iterator[tuple[Period, date]]:
    """The first day of each period that is over, and that the club was there for."""
    for period, count in _LOOKED_BACK.items():
        first = days_of(period, today)[0]
        for _ in range(count):
            if first <= founded:
                break
            first = days_of(period, first - timedelta(1))[0]
            yield period, first
