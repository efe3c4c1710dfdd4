"""What players have done, kept under each player as JSON arrays: add fields only at the end."""

import datetime
from functools import cache
from typing import NamedTuple

from pydantic import TypeAdapter
from pydantic_core import to_json

from samedeal_protocol.races import BotLevel, Kind
from samedeal_server.race.events import Skill
from samedeal_server.store import keys
from samedeal_server.store.players import NOTE
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script, Word

_RESULT, _STRIKE = Script("result"), Script("strike")


class Opponent(NamedTuple):
    id: str
    place: int
    bot: BotLevel | None


class StoredResult(NamedTuple):
    code: str
    variant: str
    kind: Kind
    at: int
    date: str | None
    place: int
    progress: int
    ms: int
    aided: bool
    blind: bool  # the player could not have known the deal
    rating: tuple[int, int, bool] | None  # before, after, provisional
    opponents: list[Opponent]

    @property
    def ranked_day(self) -> datetime.date | None:
        """The day of the daily at which this was the attempt that counts."""
        ranked = self.kind == "daily" and self.date
        return datetime.date.fromisoformat(ranked) if ranked else None

    @property
    def rating_change(self) -> int:
        return self.rating[1] - self.rating[0] if self.rating else 0


class StoredTry(NamedTuple):
    code: str
    ghost_code: str
    variant: str
    at: int
    player: str
    progress: int
    ms: int
    beat: bool


class ResultStore:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def add(self, id: str, result: StoredResult, skill: Skill | None) -> None:
        """The rating moves by the race's change, so races that overlap all count."""
        rated: tuple[Word, ...] = ()
        if skill:
            rated = result.variant, result.rating_change, repr(skill.sigma)
        await self._link.call(*_RESULT(_keys(id), result.code, to_json(result), *rated))

    async def strike(self, id: str, result: StoredResult) -> None:
        rated = (result.variant, -result.rating_change) if result.rating else ()
        await self._link.call(*_STRIKE(_keys(id), result.code, *rated))

    async def of(self, id: str) -> list[StoredResult]:
        """Oldest first."""
        found = _results().validate_json(await self._array(keys.results(id)))
        return sorted(found, key=lambda result: (result.at, result.code))

    async def add_try(self, owner: str, attempt: StoredTry) -> None:
        places = [keys.player(owner), keys.ghost_tries(owner)]
        await self._link.call(*NOTE(places, attempt.code, to_json(attempt)))

    async def tries_against(self, owner: str) -> list[StoredTry]:
        """Newest first."""
        found = _tries().validate_json(await self._array(keys.ghost_tries(owner)))
        return sorted(found, key=lambda attempt: (-attempt.at, attempt.code))

    async def _array(self, key: str) -> bytes:
        return b"[%s]" % b",".join(filter(None, await self._link.call("HVALS", key)))


def _keys(id: str) -> list[str]:
    return [keys.player(id), keys.results(id)]


@cache
def _results() -> TypeAdapter[list[StoredResult]]:
    return TypeAdapter(list[StoredResult])


@cache
def _tries() -> TypeAdapter[list[StoredTry]]:
    return TypeAdapter(list[StoredTry])
