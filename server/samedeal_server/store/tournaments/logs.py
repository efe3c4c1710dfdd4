"""Tournaments in the store: a log for each, and fields that say which rounds are over."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from typing import get_args

from samedeal_server.competition.tournament import events
from samedeal_server.competition.tournament.events import Entry, Event
from samedeal_server.competition.tournament.tournament import Tournament
from samedeal_server.store import keys
from samedeal_server.store.clock import Clock
from samedeal_server.store.logs import Codec, Logs
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script, Word
from samedeal_server.store.redis.subscriber import Subscriber

_RESERVE, _SWAP = Script("reserve_code"), Script("swap")
_RESERVED = "tournament"
CODEC: Codec[Event] = Codec({kind.__name__.lower(): kind for kind in get_args(Event)})


class TournamentStore:
    def __init__(self, link: Link, subscriber: Subscriber, clock: Clock) -> None:
        self._link, self._subscriber = link, subscriber
        self._logs = Logs(link, clock, CODEC)

    async def reserve(self, code: str) -> bool:
        """Reserve a code for a tournament. False if a race or another tournament has it."""
        return bool(await self._link.call(*_RESERVE([keys.race(code)], _RESERVED)))

    async def exists(self, code: str) -> bool:
        return bool(await self._link.call("EXISTS", keys.tournament(code)))

    async def append(self, tournament: Tournament, new: Sequence[Event]) -> list[Entry] | None:
        """Append events to the tournament's log. None if its revision has changed."""
        code, round = tournament.code, tournament.round
        gate: list[Word] = []
        useless: list[str] = []
        for event in new:
            match event:
                case events.Closed():
                    gate += "closed", round
                case events.Scored():
                    gate += "scored", round
                    useless.append(keys.tournament_runs(code, round))
        step = sum(not isinstance(event, events.Signing) for event in new)
        return await self._logs.append(
            keys.tournament(code), tournament.revision, new, step, gate, useless
        )

    async def read(self, code: str, first: int) -> list[Entry] | None:
        stored = await self._logs.read(keys.tournament(code), first)
        return await self._logs.decode(stored.lines, first) if stored else None

    async def is_scored(self, code: str, round: int) -> bool:
        return round <= int(await self._link.call("HGET", keys.tournament(code), "scored") or 0)

    async def shut(self, tournament: Tournament) -> None:
        """Mark the tournament as over, so that it takes no more races or attendance."""
        await self._set_gate(tournament, "closed", tournament.options.rounds, "over", 1)

    async def mark_wrapped_up(self, tournament: Tournament) -> None:
        await self._set_gate(tournament, "wrapped_up", 1)

    async def is_wrapped_up(self, code: str) -> bool:
        return bool(await self._link.call("HEXISTS", keys.tournament(code), "wrapped_up"))

    async def delete(self, code: str) -> None:
        await self._link.call("DEL", keys.tournament(code))
        await self._link.call(*_SWAP([keys.race(code)], "revision", _RESERVED, ""))

    async def listen(self, code: str, on_turn: Callable[[], None]) -> None:
        await self._subscriber.listen(keys.tournament(code), lambda _: on_turn())

    def forget(self, code: str) -> None:
        self._subscriber.forget(keys.tournament(code))

    async def _set_gate(self, tournament: Tournament, *gate: Word) -> None:
        key = keys.tournament(tournament.code)
        await self._logs.append(key, tournament.revision, [], 0, gate)

    @asynccontextmanager
    async def lease(self, code: str, job: str, ms: int) -> AsyncIterator[bool]:
        """Try to lease a job, and yield whether it was free. Doing a job twice does no harm."""
        key = keys.tournament_lease(code, job)
        taken = bool(await self._link.call("SET", key, "", "NX", "PX", ms))
        try:
            yield taken
        finally:
            if taken:
                self._link.submit(("DEL", key), lambda _: None)
