"""Leaderboards and ladders: sorted sets in which the lowest score is the best."""

import asyncio
import calendar
from datetime import date, timedelta
from typing import Any, NamedTuple

from samedeal_protocol.races import Period, PlayerField
from samedeal_server.race.events import Skill
from samedeal_server.store import keys
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script

_ENTER, _PAGE = Script("results/enter"), Script("results/page")
_POINT = 10**9  # one step of progress outweighs a month of milliseconds played
_LONGEST_MS = _POINT // 32  # a run that an outage made longer counts as this long
_TIER = 10**6  # on a ladder: established ratings, then provisional ones
_AROUND = 3
_PERIODS: tuple[Period, ...] = ("daily", "weekly", "monthly")
EVERYONE = 2**31  # as a limit


class Row(NamedTuple):
    id: str
    place: int
    score: int

    @property
    def progress(self) -> int:
        return -(self.score // _POINT)

    @property
    def ms(self) -> int:
        return self.score % _POINT

    @property
    def rating(self) -> int:
        return _TIER // 2 - (self.score + _TIER // 2) % _TIER


class Page(NamedTuple):
    total: int
    rows: list[Row]
    around: list[Row]  # empty if the player has no row


class _Sets(NamedTuple):
    """The keys of one ranking. While it has no machine, `all` stands for its people."""

    all: str
    people: str
    machines: str


def days_of(period: Period, day: date) -> list[date]:
    if period == "daily":
        return [day]
    if period == "weekly":
        first, count = day - timedelta(day.weekday()), 7
    else:
        first, count = day.replace(day=1), calendar.monthrange(day.year, day.month)[1]
    return [first + timedelta(i) for i in range(count)]


def page_of(rows: list[Row], offset: int, limit: int, around: str) -> Page:
    rank = next((i for i, row in enumerate(rows) if row.id == around), None)
    near = [] if rank is None else rows[max(0, rank - _AROUND) : rank + _AROUND + 1]
    return Page(len(rows), rows[offset:][:limit], near)


class RankingStore:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def enter(
        self,
        variant: str,
        day: date,
        id: str,
        result: tuple[int, int] | None,
        machine: bool = False,
        undos: int | None = None,
    ) -> None:
        """Put a player's (progress, ms) on a day's, week's and month's rankings, or off them."""
        parts = None, "people", "machines", "undos"
        names = [_key(variant, period, day, part) for period in _PERIODS for part in parts]
        names.append(keys.leaderboard_version(variant))
        for period in _PERIODS[1:]:
            days = days_of(period, day)
            names += [
                _key(variant, "daily", each, part) for each in days for part in (None, "undos")
            ]
        score = "" if result is None else _score(result)
        counted = "" if result is None or undos is None else undos
        await self._link.call(*_ENTER(names, id, score, int(machine), counted))

    async def leaderboard(
        self,
        variant: str,
        period: Period,
        day: date,
        offset: int,
        limit: int,
        around: str,
        members: list[str] | None = None,
        field: PlayerField = "all",
    ) -> Page:
        """A page of a leaderboard, limited to `members` if they are given."""
        if members is None:
            return await self._page(_board(variant, period, day), field, offset, limit, around)
        return page_of(
            await self.among(variant, period, day, members, field), offset, limit, around
        )

    async def among(
        self, variant: str, period: Period, day: date, ids: list[str], field: PlayerField = "all"
    ) -> list[Row]:
        """Those of the players who have a row, with their places among themselves."""
        key = await self._holder(_board(variant, period, day), field)
        scores = await self._link.call("ZMSCORE", key, *ids) if ids else []
        ranked = sorted((float(s), id) for id, s in zip(ids, scores, strict=True) if s is not None)
        return _rows(0, 0, [each for score, id in ranked for each in (id.encode(), score)])

    async def place(
        self, variant: str, day: date, result: tuple[int, int], field: PlayerField = "all"
    ) -> tuple[int, int]:
        """Where a (progress, ms) stands on a day's leaderboard, and how many are on that."""
        key = await self._holder(_board(variant, "daily", day), field)
        ahead, total = await asyncio.gather(
            self._link.call("ZCOUNT", key, "-inf", f"({_score(result)}"),
            self._link.call("ZCARD", key),
        )
        return ahead + 1, max(total, ahead + 1)

    async def undos(
        self, variant: str, period: Period, day: date, ids: list[str]
    ) -> dict[str, int]:
        key = _key(variant, period, day, "undos")
        found = await self._link.call("HMGET", key, *ids) if ids else []
        return {id: int(count) for id, count in zip(ids, found, strict=True) if count is not None}

    async def version(self, variant: str) -> int:
        return int(await self._link.call("GET", keys.leaderboard_version(variant)) or 0)

    async def ladder_score(self, variant: str, id: str) -> str:
        """The score of the player's entry on the ladder, or an empty string."""
        score = await self._link.call("ZSCORE", keys.ladder(variant), id)
        return "" if score is None else str(float(score))

    async def set_ladder_entry(
        self, variant: str, id: str, skill: Skill | None, machine: bool, replacing: str = ""
    ) -> bool:
        """Set a player's ladder entry. False if its score is no longer `replacing`."""
        score: int | str = ""
        if skill:
            tier = 1 if skill.shown.provisional else 2
            score = -skill.rating - tier * _TIER
        entering = _ENTER(_ladder(variant), id, score, int(machine), replacing)
        return bool(await self._link.call(*entering))

    async def ladder(
        self, variant: str, offset: int, limit: int, around: str = "", field: PlayerField = "all"
    ) -> Page:
        return await self._page(_ladder(variant), field, offset, limit, around)

    async def _page(
        self, sets: _Sets, field: PlayerField, offset: int, limit: int, id: str
    ) -> Page:
        names = sets if field == "people" else [getattr(sets, field)]
        total, page, around = await self._link.call(*_PAGE(names, offset, limit, id, _AROUND))
        return Page(total, _rows(*page), _rows(*around) if around else [])

    async def _holder(self, sets: _Sets, field: PlayerField) -> str:
        if field == "people" and not await self._link.call("EXISTS", sets.machines):
            return sets.all
        key: str = getattr(sets, field)
        return key


def _score(result: tuple[int, int]) -> int:
    progress, ms = result
    return min(ms, _LONGEST_MS) - progress * _POINT


def _key(variant: str, period: Period, day: date, part: str | None = None) -> str:
    which = variant, period, days_of(period, day)[0].isoformat()
    return keys.leaderboard_part(*which, part) if part else keys.leaderboard(*which)


def _board(variant: str, period: Period, day: date) -> _Sets:
    return _Sets(*(_key(variant, period, day, part) for part in (None, "people", "machines")))


def _ladder(variant: str) -> _Sets:
    people, machines = (keys.ladder_field(variant, part) for part in ("people", "machines"))
    return _Sets(keys.ladder(variant), people, machines)


def _rows(offset: int, ahead: int, flat: list[Any]) -> list[Row]:
    """Turn ids and scores into rows. Equal scores share a place, across pages too."""
    rows: list[Row] = []
    for id, text in zip(flat[::2], flat[1::2], strict=True):
        score, place = int(float(text)), ahead + 1
        if rows:
            place = rows[-1].place if score == rows[-1].score else offset + len(rows) + 1
        rows.append(Row(id.decode(), place, score))
    return rows
