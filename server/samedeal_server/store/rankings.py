"""Leaderboards and ladders: sorted sets in which the lowest score is the best."""

import asyncio
import calendar
from datetime import date, timedelta
from typing import Any, NamedTuple

from samedeal_protocol.races import Period
from samedeal_server.store import keys
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script

_ENTER, _PAGE = Script("enter"), Script("page")
_POINT = 10**9  # one step of progress outweighs a month of milliseconds played
_AROUND = 3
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


class Page(NamedTuple):
    total: int
    rows: list[Row]
    around: list[Row]  # empty if the player has no row


def days_of(period: Period, day: date) -> list[date]:
    if period == "daily":
        return [day]
    if period == "weekly":
        first, count = day - timedelta(day.weekday()), 7
    else:
        first, count = day.replace(day=1), calendar.monthrange(day.year, day.month)[1]
    return [first + timedelta(i) for i in range(count)]


class RankingStore:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def enter(self, variant: str, day: date, id: str, result: tuple[int, int] | None) -> None:
        """Put a player's (progress, ms) on a day's, week's and month's rankings, or off them."""
        names = [keys.leaderboard_version(variant), _key(variant, "daily", day)]
        periods: tuple[Period, ...] = ("weekly", "monthly")
        for period in periods:
            names.append(_key(variant, period, day))
            names += [_key(variant, "daily", each) for each in days_of(period, day)]
        score = "" if result is None else _score(result)
        await self._link.call(*_ENTER(names, id, score))

    async def leaderboard(
        self,
        variant: str,
        period: Period,
        day: date,
        offset: int,
        limit: int,
        around: str,
        members: list[str] | None = None,
    ) -> Page:
        """With `members`, it is cut down to them."""
        if members is None:
            return await self._page(_key(variant, period, day), offset, limit, around)
        rows = await self.among(variant, period, day, members)
        rank = next((i for i, row in enumerate(rows) if row.id == around), None)
        near = [] if rank is None else rows[max(0, rank - _AROUND) : rank + _AROUND + 1]
        return Page(len(rows), rows[offset:][:limit], near)

    async def among(self, variant: str, period: Period, day: date, ids: list[str]) -> list[Row]:
        """Those of the players who have a row, with their places among themselves."""
        scores = await self._link.call("ZMSCORE", _key(variant, period, day), *ids) if ids else []
        ranked = sorted((float(s), id) for id, s in zip(ids, scores, strict=True) if s is not None)
        return _rows(0, 0, [each for score, id in ranked for each in (id.encode(), score)])

    async def place(self, variant: str, day: date, result: tuple[int, int]) -> tuple[int, int]:
        """Where a (progress, ms) stands on a day's leaderboard, and how many are on that."""
        key = _key(variant, "daily", day)
        ahead, total = await asyncio.gather(
            self._link.call("ZCOUNT", key, "-inf", f"({_score(result)}"),
            self._link.call("ZCARD", key),
        )
        return ahead + 1, max(total, ahead + 1)

    async def version(self, variant: str) -> int:
        return int(await self._link.call("GET", keys.leaderboard_version(variant)) or 0)

    async def set_rung(self, variant: str, id: str, rating: int | None) -> None:
        if rating is None:
            await self._link.call("ZREM", keys.ladder(variant), id)
        else:
            await self._link.call("ZADD", keys.ladder(variant), -rating, id)

    async def ladder(self, variant: str, offset: int, limit: int, around: str = "") -> Page:
        """A row's score is minus its rating."""
        return await self._page(keys.ladder(variant), offset, limit, around)

    async def _page(self, key: str, offset: int, limit: int, id: str) -> Page:
        total, page, around = await self._link.call(*_PAGE([key], offset, limit, id, _AROUND))
        return Page(total, _rows(*page), _rows(*around) if around else [])


def _score(result: tuple[int, int]) -> int:
    progress, ms = result
    return ms - progress * _POINT


def _key(variant: str, period: Period, day: date) -> str:
    return keys.leaderboard(variant, period, days_of(period, day)[0].isoformat())


def _rows(offset: int, ahead: int, flat: list[Any]) -> list[Row]:
    """Equal scores share a place, across pages too."""
    rows: list[Row] = []
    for id, text in zip(flat[::2], flat[1::2], strict=True):
        score, place = int(float(text)), ahead + 1
        if rows:
            place = rows[-1].place if score == rows[-1].score else offset + len(rows) + 1
        rows.append(Row(id.decode(), place, score))
    return rows
