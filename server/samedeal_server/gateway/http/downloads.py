"""A whole leaderboard or ladder as a CSV file. All who ask for one at once share its build."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from datetime import date
from functools import partial
from typing import TypeAlias

from samedeal_protocol.races import Period, Player, PlayerField
from samedeal_server.games import Variant
from samedeal_server.gateway.http.body import Body
from samedeal_server.gateway.http.spreadsheet import Cell, csv_file
from samedeal_server.pacing import batches
from samedeal_server.runtime.cache import Builds
from samedeal_server.services.services import Services
from samedeal_server.store.people.clubs import StoredClub
from samedeal_server.store.results.rankings import EVERYONE, Row, days_of

_Lines: TypeAlias = list[Sequence[Cell]]


class Downloads:
    def __init__(self, services: Services) -> None:
        self._store = services.store
        self._builds: Builds[Body] = Builds(services.tasks)

    async def leaderboard(
        self, game: Variant, period: Period, day: date, club: StoredClub | None, field: PlayerField
    ) -> Body:
        which = game.name, period, days_of(period, day)[0], club, field
        return await self._builds.get(which, partial(self._leaderboard, *which))

    async def ladder(self, game: Variant, field: PlayerField) -> Body:
        return await self._builds.get((game.name, field), partial(self._ladder, game.name, field))

    async def _leaderboard(
        self, variant: str, period: Period, day: date, club: StoredClub | None, field: PlayerField
    ) -> Body:
        store, which = self._store, (variant, period, day)

        async def lines(rows: list[Row]) -> _Lines:
            ids = [row.id for row in rows]
            players, undos = await store.players.shown(ids), await store.rankings.undos(*which, ids)
            return [
                (
                    row.place,
                    it.name,
                    row.progress,
                    row.ms / 1000,
                    it.id,
                    undos.get(it.id),
                    _said(it),
                )
                for row in rows
                for it in [players[row.id]]
            ]

        members = await store.clubs.members(club.id) if club else None
        field = club.field(field) if club else field
        page = await store.rankings.leaderboard(*which, 0, EVERYONE, "", members, field)
        header = ["place", "name", "progress", "seconds", "id", "undos", "machine"]
        return await _file(f"{variant}-{period}-{day}", field, header, page.rows, lines)

    async def _ladder(self, variant: str, field: PlayerField) -> Body:
        store = self._store

        async def lines(rows: list[Row]) -> _Lines:
            players = await store.players.shown(row.id for row in rows)
            skills = await asyncio.gather(*(store.players.skill(row.id, variant) for row in rows))
            return [
                (row.place, it.name, row.rating, skill.games, it.id, _said(it))
                for row, skill in zip(rows, skills, strict=True)
                for it in [players[row.id]]
            ]

        page = await store.rankings.ladder(variant, 0, EVERYONE, "", field)
        header = ["place", "name", "rating", "races", "id", "machine"]
        return await _file(f"{variant}-ladder", field, header, page.rows, lines)


async def _file(
    ranking: str,
    field: PlayerField,
    header: list[str],
    rows: list[Row],
    lines: Callable[[list[Row]], Awaitable[_Lines]],
) -> Body:
    found: _Lines = []
    for batch in batches(rows):
        found += await lines(batch)
    name = f"samedeal-{ranking}" if field == "all" else f"samedeal-{ranking}-{field}"
    return await asyncio.to_thread(csv_file, name, header, found)


def _said(player: Player) -> str:
    return "yes" if player.machine else "no"
