"""The daily's leaderboards, for a day, a week or a month."""

from datetime import date

from samedeal_protocol.api import Around, Entry, Leaderboard
from samedeal_protocol.races import Period, Player, PlayerField
from samedeal_server.games import Variant
from samedeal_server.services import parsing
from samedeal_server.services.modes import daily
from samedeal_server.store.clubs import StoredClub
from samedeal_server.store.rankings import days_of
from samedeal_server.store.store import Store


async def leaderboard(
    store: Store,
    game: Variant,
    period: Period,
    day: date,
    offset: int,
    limit: int,
    around: str,
    known_names: dict[str, Player] | None = None,
    club: StoredClub | None = None,
    field: PlayerField = "all",
) -> Leaderboard:
    """Names that have to be looked up are added to `known_names`."""
    now, days = store.clock.now(), days_of(period, day)
    opens = daily.opens(game, days[-1])
    members = await store.clubs.members(club.id) if club else None
    page = await store.rankings.leaderboard(
        game.name, period, day, offset, limit, around, members, field
    )
    rows = {row.id: row for row in page.rows + page.around}
    names = {} if known_names is None else known_names
    names |= await store.players.shown(id for id in rows if id not in names)
    undos = await store.rankings.undos(game.name, period, day, [*rows])
    shows_runs = period == "daily" and now >= opens
    codes = await store.dailies.attempts(game.name, day, [*rows]) if shows_runs else {}
    entries = {
        id: Entry(
            **dict(names[id]),
            place=row.place,
            progress=row.progress,
            ms=row.ms,
            code=codes.get(id),
            undos=undos.get(id),
        )
        for id, row in rows.items()
    }
    me = None
    if page.around:
        me = Around(
            entry=entries[around],
            percentile=100 * (page.total - entries[around].place + 1) // page.total,
            entries=[entries[row.id] for row in page.around],
        )
    return Leaderboard(
        variant=game.name,
        period=period,
        date=days[0].isoformat(),
        goal=game.goal,
        total=page.total,
        offset=offset,
        entries=[entries[row.id] for row in page.rows],
        me=me,
        opens=opens,
        next_daily=parsing.end_of(parsing.day_of(now)),
        playable=await daily.is_playable(store, game, day),
        club=club.id if club else None,
        field=field,
    )
