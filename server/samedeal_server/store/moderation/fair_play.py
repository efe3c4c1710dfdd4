"""Players' marks and scouting records, and the queue of those that wait for a moderator.

On a cluster the queue lies apart from the players. So it only says where to look: a case goes on
it before it waits, and comes off it afterwards.
"""

from collections.abc import Callable
from datetime import date
from typing import Literal, NamedTuple, TypeVar

from samedeal_protocol.fair_play import Mark, Scouting
from samedeal_server.store import keys
from samedeal_server.store.people.players import NOTE
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script

T = TypeVar("T", Mark, Scouting)

_CASE = Script("moderation/case")


class Case(NamedTuple):
    player: str
    kind: Literal["mark", "scouting"]
    subject: str  # a race's code, or a game


class FairPlayStore:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def mark(self, id: str, code: str) -> Mark | None:
        found = await self._link.call("HGET", keys.marks(id), code)
        return Mark.model_validate_json(found) if found else None

    async def marks(self, id: str) -> list[Mark]:
        """The player's marks, newest first, cleared ones included."""
        found = map(Mark.model_validate_json, await self._link.call("HVALS", keys.marks(id)))
        return sorted(found, key=lambda mark: (-mark.at, mark.code))

    async def change_mark(
        self, id: str, code: str, decide: Callable[[Mark | None], Mark]
    ) -> Mark | None:
        """Replace a mark with what `decide` returns, and return the old one."""
        return await self._change(id, keys.marks(id), code, Mark, decide)

    async def scouting(self, id: str) -> dict[str, Scouting]:
        found = await self._link.call("HVALS", keys.scouting(id))
        return {record.variant: record for record in map(Scouting.model_validate_json, found)}

    async def change_scouting(
        self, id: str, variant: str, decide: Callable[[Scouting | None], Scouting]
    ) -> Scouting | None:
        return await self._change(id, keys.scouting(id), variant, Scouting, decide)

    async def is_filed(self, id: str, machine: bool) -> bool:
        """Whether all the player's rows have been moved to that field of the rankings."""
        filed = await self._link.call("HGET", keys.player(id), "filed")
        return bool((filed or b"people") == (b"machines" if machine else b"people"))

    async def set_filed(self, id: str, field: Literal["people", "machines", "moving"]) -> None:
        await self._link.call(*NOTE([keys.player(id)] * 2, "filed", field))

    async def enqueue(self, case: Case, now: int) -> None:
        await self._link.call("ZADD", keys.REVIEWS, "NX", now, " ".join(case))

    async def dequeue(self, case: Case) -> None:
        await self._link.call("ZREM", keys.REVIEWS, " ".join(case))

    async def dequeue_all(self, id: str) -> None:
        cases = [Case(id, "mark", mark.code) for mark in await self.marks(id)]
        cases += [Case(id, "scouting", variant) for variant in await self.scouting(id)]
        if cases:
            await self._link.call("ZREM", keys.REVIEWS, *map(" ".join, cases))

    async def queue(self, offset: int, limit: int) -> list[tuple[Case, int]]:
        """A page of waiting cases, oldest first, each with the time when it was queued."""
        span = offset, offset + limit - 1
        members = await self._link.call("ZRANGE", keys.REVIEWS, *span)
        times = await self._link.call("ZMSCORE", keys.REVIEWS, *members) if members else []
        return [
            (Case(*member.decode().split(" ")), int(float(since)))
            for member, since in zip(members, times, strict=True)
            if since is not None
        ]

    async def odds(self, variant: str, day: date) -> float | None:
        found = await self._link.call("HGET", keys.daily_odds(variant), day.isoformat())
        return None if found is None else float(found)

    async def set_odds(self, variant: str, day: date, odds: float) -> None:
        await self._link.call("HSET", keys.daily_odds(variant), day.isoformat(), repr(odds))

    async def _change(
        self, id: str, key: str, field: str, model: type[T], decide: Callable[[T | None], T]
    ) -> T | None:
        while True:
            text = await self._link.call("HGET", key, field)
            old = model.model_validate_json(text) if text else None
            new = decide(old)
            change = field, text or "", new.encode(), stands(new) - stands(old)
            if new == old or await self._link.call(*_CASE([keys.player(id), key], *change)):
                return old


def stands(case: Mark | Scouting | None) -> bool:
    """Whether the case is a mark that has not been cleared, which makes its player a machine."""
    return isinstance(case, Mark) and case.state != "cleared"
