"""A whole leaderboard or ladder as a CSV file."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import date
from typing import TypeVar

from samedeal_protocol.races import Period
from samedeal_server.games import Variant
from samedeal_server.gateway.http.assets import Body
from samedeal_server.gateway.http.spreadsheet import csv_file
from samedeal_server.store.clubs import StoredClub
from samedeal_server.store.rankings import EVERYONE, Row, days_of
from samedeal_server.store.store import Store

T = TypeVar("T")

_AT_ONCE = 500  # moves share the line to the store, and wait behind one batch at most


async def leaderboard(
    store: Store, game: Variant, period: Period, day: date, club: StoredClub | None
) -> Body:
    members = await store.clubs.members(club.id) if club else None
    page = await store.rankings.leaderboard(game.name, period, day, 0, EVERYONE, "", members)
    names = await _for_each(page.rows, store.players.name)
    return await asyncio.to_thread(
        csv_file,
        f"samedeal-{game.name}-{period}-{days_of(period, day)[0]}",
        ["place", "name", "progress", "seconds", "id"],
        ((row.place, names[row.id], row.progress, row.ms / 1000, row.id) for row in page.rows),
    )


async def ladder(store: Store, game: Variant) -> Body:
    rows = (await store.rankings.ladder(game.name, 0, EVERYONE, "")).rows
    names = await _for_each(rows, store.players.name)
    skills = await _for_each(rows, lambda id: store.players.skill(id, game.name))
    return await asyncio.to_thread(
        csv_file,
        f"samedeal-{game.name}-ladder",
        ["place", "name", "rating", "races", "id"],
        ((row.place, names[row.id], -row.score, skills[row.id].games, row.id) for row in rows),
    )


async def _for_each(rows: list[Row], read: Callable[[str], Awaitable[T]]) -> dict[str, T]:
    found: dict[str, T] = {}
    for first in range(0, len(rows), _AT_ONCE):
        ids = [row.id for row in rows[first : first + _AT_ONCE]]
        found.update(zip(ids, await asyncio.gather(*map(read, ids)), strict=True))
    return found
