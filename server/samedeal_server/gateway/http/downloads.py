"""A whole leaderboard or ladder as a CSV file."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import date
from functools import partial
from typing import TypeVar

from samedeal_protocol.races import Period, Player, PlayerField
from samedeal_server.games import Variant
from samedeal_server.gateway.http.assets import Body
from samedeal_server.gateway.http.spreadsheet import csv_file
from samedeal_server.services.rankings import ratings
from samedeal_server.store.clubs import StoredClub
from samedeal_server.store.rankings import EVERYONE, Row, days_of
from samedeal_server.store.store import Store

T = TypeVar("T")

_AT_ONCE = 500  # moves share the line to the store, and wait behind one batch at most


async def leaderboard(
    store: Store,
    game: Variant,
    period: Period,
    day: date,
    club: StoredClub | None,
    field: PlayerField,
) -> Body:
    members = await store.clubs.members(club.id) if club else None
    which, field = (game.name, period, day), club.field(field) if club else field
    rows = (await store.rankings.leaderboard(*which, 0, EVERYONE, "", members, field)).rows
    players = await _in_batches(rows, store.players.shown)
    undos = await _in_batches(rows, partial(store.rankings.undos, *which))
    return await asyncio.to_thread(
        csv_file,
        _named(f"{game.name}-{period}-{days_of(period, day)[0]}", field),
        ["place", "name", "progress", "seconds", "id", "undos", "machine"],
        (
            (
                row.place,
                player.name,
                row.progress,
                row.ms / 1000,
                row.id,
                undos.get(row.id, ""),
                _said(player),
            )
            for row in rows
            for player in [players[row.id]]
        ),
    )


async def ladder(store: Store, game: Variant, field: PlayerField) -> Body:
    async def races(ids: list[str]) -> dict[str, int]:
        skills = await asyncio.gather(*(store.players.skill(id, game.name) for id in ids))
        return {id: skill.games for id, skill in zip(ids, skills, strict=True)}

    await ratings.tier_old_rows(store, game.name)
    rows = (await store.rankings.ladder(game.name, 0, EVERYONE, "", field)).rows
    players, counts = await _in_batches(rows, store.players.shown), await _in_batches(rows, races)
    return await asyncio.to_thread(
        csv_file,
        _named(f"{game.name}-ladder", field),
        ["place", "name", "rating", "races", "id", "machine"],
        (
            (row.place, player.name, row.rating, counts[row.id], row.id, _said(player))
            for row in rows
            for player in [players[row.id]]
        ),
    )


def _named(ranking: str, field: PlayerField) -> str:
    return f"samedeal-{ranking}" if field == "all" else f"samedeal-{ranking}-{field}"


def _said(player: Player) -> str:
    return "yes" if player.machine else "no"


async def _in_batches(
    rows: list[Row], read: Callable[[list[str]], Awaitable[dict[str, T]]]
) -> dict[str, T]:
    found: dict[str, T] = {}
    for first in range(0, len(rows), _AT_ONCE):
        found |= await read([row.id for row in rows[first : first + _AT_ONCE]])
    return found
