"""Tournaments in the store: a log for each, whose lines are `AT KIND JSON`."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, get_args

from pydantic import TypeAdapter

from samedeal_server.competition.tournament import events
from samedeal_server.competition.tournament.events import Entry, Event
from samedeal_server.competition.tournament.tournament import Tournament
from samedeal_server.store import keys
from samedeal_server.store.clock import Clock
from samedeal_server.store.decoding import read_json
from samedeal_server.store.format import Format
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script, Word
from samedeal_server.store.redis.subscriber import Subscriber

_APPEND, _RESERVE = Script("tournament_append"), Script("tournament_reserve")
_READ, _SWAP = Script("read"), Script("swap")
_RESERVED = "tournament"
_KINDS: dict[str, type[Event]] = {kind.__name__.lower(): kind for kind in get_args(Event)}


class TournamentStore:
    def __init__(self, link: Link, subscriber: Subscriber, clock: Clock, format: Format) -> None:
        self._link, self._subscriber = link, subscriber
        self._clock, self._format = clock, format

    async def reserve(self, code: str) -> bool:
        """Races and tournaments share one set of codes."""
        return bool(await self._link.call(*_RESERVE([keys.race(code)], _RESERVED)))

    async def exists(self, code: str) -> bool:
        return bool(await self._link.call("EXISTS", keys.tournament(code)))

    async def append(self, tournament: Tournament, new: Sequence[Event]) -> list[Entry] | None:
        """Write what was decided on `tournament`, unless it has taken a turn since."""
        code, round, seq = tournament.code, tournament.round, tournament.seq
        gate: list[Word] = []
        useless: list[str] = []
        for event in new:
            match event:
                case events.Closed():
                    gate += "closed", round
                case events.Scored():
                    gate += "scored", round
                    useless.append(keys.tournament_runs(code, round))
        await self._format.require_current()
        is_turn = not all(isinstance(event, events.Signing) for event in new)
        arguments = seq, self._clock.frozen, int(is_turn), len(new), *map(_encode, new), *gate
        written = await self._link.call(*_APPEND([keys.tournament(code), *useless], *arguments))
        if not written:
            return None
        first, at = written
        return [Entry(seq, at, event) for seq, event in enumerate(new, first)]

    async def read(self, code: str, first: int) -> list[bytes] | None:
        """The lines from that seq on, for `decode`."""
        reply = await self._link.call(*_READ([keys.tournament(code)], first))
        return reply[2] if reply else None

    async def is_scored(self, code: str, round: int) -> bool:
        return round <= int(await self._link.call("HGET", keys.tournament(code), "scored") or 0)

    async def shut(self, tournament: Tournament) -> None:
        """After the finish, take no more races or attendance."""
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
        arguments = tournament.seq, self._clock.frozen, 0, 0, *gate
        await self._link.call(*_APPEND([keys.tournament(tournament.code)], *arguments))


def decode(seq: int, line: bytes) -> Entry:
    at, kind, text = line.decode().split(" ", 2)
    if kind not in _KINDS:
        return Entry(seq, int(at), events.Unknown())
    return Entry(seq, int(at), _adapter(kind).validate_python(read_json(text)))


def time_of(line: bytes) -> int:
    return int(line[: line.index(b" ")])


def _encode(event: Event) -> bytes:
    kind = type(event).__name__.lower()
    return b"%s %s" % (kind.encode(), _adapter(kind).dump_json(event, exclude_defaults=True))


@cache
def _adapter(kind: str) -> TypeAdapter[Any]:
    return TypeAdapter(_KINDS[kind])
