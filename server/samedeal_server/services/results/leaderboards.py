"""The daily's leaderboards, for a day, a week or a month."""

import asyncio
import dataclasses
from dataclasses import dataclass
from datetime import date

from samedeal_protocol.api import Around, Entry, Leaderboard
from samedeal_protocol.races import Period, PlayerField
from samedeal_server.games import Variant
from samedeal_server.services import parsing
from samedeal_server.services.results import dailies
from samedeal_server.store.people.clubs import StoredClub
from samedeal_server.store.results.rankings import Page, Row, days_of, page_of
from samedeal_server.store.store import Store


def default_field(club: StoredClub | None) -> PlayerField:
    """Whom a leaderboard shows by default: people, or in a club all whom its owner allows."""
    return "all" if club else "people"


@dataclass
class Reader:
    """Reads one leaderboard for many players, fetching the shared part only once."""

    store: Store
    game: Variant
    period: Period
    day: date
    club: StoredClub | None = None
    field: PlayerField = "all"
    _entries: dict[Row, Entry] = dataclasses.field(default_factory=dict)
    _members: list[Row] | None = None

    def __post_init__(self) -> None:
        if self.club:
            self.field = self.club.field(self.field)

    async def page(self, offset: int, limit: int) -> Leaderboard:
        """A page of the leaderboard, without any player's own place."""
        page, now = await self._read(offset, limit, ""), self.store.clock.now()
        await self._describe(page.rows)
        return Leaderboard(
            variant=self.game.name,
            period=self.period,
            date=days_of(self.period, self.day)[0].isoformat(),
            goal=self.game.goal,
            total=page.total,
            offset=offset,
            entries=[self._entries[row] for row in page.rows],
            me=None,
            opens=self._opens,
            next_daily=parsing.end_of(parsing.day_of(now)),
            playable=await dailies.is_playable(self.store, self.game, self.day),
            club=self.club.id if self.club else None,
            field=self.field,
        )

    async def places(self, ids: list[str]) -> list[Around | None]:
        pages = await asyncio.gather(*(self._read(0, 1, id) for id in ids))
        await self._describe([row for page in pages for row in page.around])
        return [self._around(id, page) for id, page in zip(ids, pages, strict=True)]

    @property
    def _opens(self) -> int:
        return dailies.opens(self.game, days_of(self.period, self.day)[-1], self.store.uptime.known)

    async def _read(self, offset: int, limit: int, around: str) -> Page:
        rankings, which = self.store.rankings, (self.game.name, self.period, self.day)
        if self.club is None:
            return await rankings.leaderboard(*which, offset, limit, around, field=self.field)
        if self._members is None:
            members = await self.store.clubs.members(self.club.id)
            self._members = await rankings.among(*which, members, self.field)
        return page_of(self._members, offset, limit, around)

    async def _describe(self, rows: list[Row]) -> None:
        store, variant = self.store, self.game.name
        new = {row for row in rows if row not in self._entries}
        ids = [row.id for row in new]
        shows_runs = self.period == "daily" and store.clock.now() >= self._opens
        names, undos, codes = await asyncio.gather(
            store.players.shown(ids),
            store.rankings.undos(variant, self.period, self.day, ids),
            store.dailies.attempts(variant, self.day, ids if shows_runs else []),
        )
        for row in new:
            self._entries[row] = Entry(
                **dict(names[row.id]),
                place=row.place,
                progress=row.progress,
                ms=row.ms,
                code=codes.get(row.id),
                undos=undos.get(row.id),
            )

    def _around(self, id: str, page: Page) -> Around | None:
        entries = [self._entries[row] for row in page.around]
        for entry in entries:
            if entry.id == id:
                percentile = 100 * (page.total - entry.place + 1) // page.total
                return Around(entry=entry, percentile=percentile, entries=entries)
        return None


async def leaderboard(
    store: Store,
    game: Variant,
    period: Period,
    day: date,
    offset: int,
    limit: int,
    around: str,
    club: StoredClub | None = None,
    field: PlayerField = "all",
) -> Leaderboard:
    reader = Reader(store, game, period, day, club, field)
    board = await reader.page(offset, limit)
    if around:
        [board.me] = await reader.places([around])
    return board
