"""What players have done: their results, and the tries that others had at their ghosts."""

import datetime
from collections.abc import AsyncIterator, Iterable

from samedeal_protocol.api import Outcome, Placing
from samedeal_protocol.base import Open
from samedeal_protocol.races import BotLevel
from samedeal_server.pacing import BATCH
from samedeal_server.race.events import Skill
from samedeal_server.store import keys
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script
from samedeal_server.store.rows import Row

_RESULT, _STRIKE, _UNSTRIKE = (
    Script("results/result"),
    Script("results/strike"),
    Script("results/unstrike"),
)
_TRY = Script("results/ghost_try")


class Opponent(Row):
    columns = ("id", "place", "bot")

    id: str
    place: int
    bot: Open[BotLevel] | None


class StoredResult(Row, Placing):
    columns = (
        *("code", "variant", "kind", "at", "date", "place", "progress", "ms", "aided"),
        *("blind", "rating", "opponents", "undos", "moves", "tournament", "listed"),
    )

    blind: bool  # the player could not have known the deal
    rating: tuple[int, int, bool] | None  # before, after, provisional
    opponents: list[Opponent]
    undos: int | None = None
    moves: int | None = None
    tournament: str | None = None  # the code of the one that this was a round of
    listed: bool = False  # whether its room or its tournament was listed

    @property
    def is_public(self) -> bool:
        """Whether others see it on the player's profile."""
        return self.listed or self.kind in ("quick", "daily")

    @property
    def ranked_day(self) -> datetime.date | None:
        """The day of the daily at which this was the attempt that counts."""
        ranked = self.kind == "daily" and self.date
        return datetime.date.fromisoformat(ranked) if ranked else None

    @property
    def order(self) -> tuple[int, str]:
        return self.at, self.code

    @property
    def rating_change(self) -> int:
        return self.rating[1] - self.rating[0] if self.rating else 0


def in_order(results: Iterable[StoredResult]) -> list[StoredResult]:
    """Sort results, oldest first."""
    return sorted(results, key=lambda result: result.order)


class StoredTry(Row, Outcome):
    columns = (
        *("code", "ghost_code", "variant", "at", "player", "progress", "ms", "beat"),
        "finished",
    )

    ghost_code: str
    player: str
    beat: bool
    finished: bool = True


class ResultStore:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def add(self, id: str, result: StoredResult) -> None:
        await self._link.call(*_RESULT(_keys(id), result.code, result.stored()))

    async def add_rated(self, id: str, result: StoredResult, old: Skill, sigma: float) -> bool:
        """Store a rated result. False, storing nothing, if the rating is no longer `old`."""
        seen = old.games, old.rating - Skill().rating
        rated = result.variant, *seen, result.rating_change, repr(sigma), result.at
        return bool(
            await self._link.call(*_RESULT(_keys(id), result.code, result.stored(), *rated))
        )

    async def get(self, id: str, code: str) -> StoredResult | None:
        found = await self._link.call("HGET", keys.results(id), code)
        return next(iter(StoredResult.read_all([found])), None)

    async def strike(self, id: str, result: StoredResult) -> None:
        rated = (result.variant, -result.rating_change) if result.rating else ()
        await self._link.call(*_STRIKE(_struck_keys(id), result.code, *rated))

    async def unstrike(self, id: str, result: StoredResult) -> None:
        rated = (result.variant, result.rating_change) if result.rating else ()
        await self._link.call(*_UNSTRIKE(_struck_keys(id), result.code, *rated))

    async def struck(self, id: str, code: str) -> StoredResult | None:
        found = await self._link.call("HGET", keys.struck(id), code)
        return next(iter(StoredResult.read_all([found])), None)

    async def all_struck(self, id: str) -> list[StoredResult]:
        return StoredResult.read_all(await self._link.call("HVALS", keys.struck(id)))

    async def some(self, id: str, codes: list[str]) -> list[StoredResult]:
        found = await self._link.call("HMGET", keys.results(id), *codes) if codes else []
        return StoredResult.read_all(found)

    async def of(self, id: str) -> list[StoredResult]:
        """The player's results, oldest first."""
        parts = [StoredResult.read_all(part) async for part in self._parts(id)]
        return in_order(result for part in parts for result in part)

    async def rows(self, id: str) -> list[bytes]:
        """The player's results, undecoded and in no order."""
        return [row async for part in self._parts(id) for row in part]

    async def _parts(self, id: str) -> AsyncIterator[list[bytes]]:
        """Read a history in parts, so that a long one does not hold up moves."""
        seen: set[bytes] = set()  # a scan may give a row twice
        cursor = None
        while cursor not in (0, b"0"):
            cursor, part = await self._link.call(
                "HSCAN", keys.results(id), cursor or 0, "COUNT", BATCH
            )
            # A cluster's client has made the pairs already, and the cursor a number.
            rows = part if isinstance(part, dict) else dict(zip(part[::2], part[1::2], strict=True))
            yield [row for code, row in rows.items() if row and code not in seen]
            seen.update(rows)

    async def add_try(self, owner: str, attempt: StoredTry) -> None:
        places = [keys.player(owner), keys.ghost_tries(owner), keys.ghost_try_order(owner)]
        await self._link.call(*_TRY(places, attempt.stored()))

    async def tries_against(
        self, owner: str, code: str | None, offset: int, limit: int
    ) -> list[StoredTry]:
        """Tries at the owner's run in race `code`, or at any of their runs, newest first."""
        run = code or "*"
        span = f"({run}!", f"({run} ", "BYLEX", "REV", "LIMIT", offset, limit  # "!" follows " "
        lines = await self._link.call("ZRANGE", keys.ghost_try_order(owner), *span)
        codes = [line.split()[-1] for line in lines]
        found = await self._link.call("HMGET", keys.ghost_tries(owner), *codes) if codes else []
        return StoredTry.read_all(found)


def _keys(id: str) -> list[str]:
    return [keys.player(id), keys.results(id), keys.unfinished(id)]


def _struck_keys(id: str) -> list[str]:
    return [keys.player(id), keys.results(id), keys.struck(id)]
