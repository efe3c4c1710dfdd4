"""Races in the store: an append-only log, with checks that decide which moves get in."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from typing import Any, Literal, NamedTuple, TypeAlias

from samedeal_server.pacing import paced
from samedeal_server.race import events
from samedeal_server.race.events import Entry, Moved, Transition
from samedeal_server.race.race import Race
from samedeal_server.store import keys
from samedeal_server.store.clock import Clock
from samedeal_server.store.errors import StoreUnavailable
from samedeal_server.store.logs import Logs
from samedeal_server.store.races import entries
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script, Word
from samedeal_server.store.redis.subscriber import Subscriber

_MOVE = Script("races/move")
_COMPACT, _REMATCH = Script("races/compact"), Script("races/rematch")
_NEVER = 2**52
_LONGEST_CHAIN = 500  # bounds the work that one link can ask for

# Why a move was refused: the race is over, the seat has a new epoch, or `n` is not the next.
Shut: TypeAlias = Literal["late", "fenced", "out_of_step"]
_SHUT: dict[int, Shut] = {1: "late", 2: "fenced", 3: "out_of_step"}
Commit: TypeAlias = list[Entry] | Shut | StoreUnavailable
Signal: TypeAlias = list[str]  # news that is not worth a place in the log


class Log(NamedTuple):
    entries: list[Entry]
    compacted: bool
    rematch: str | None


class RaceStore:
    def __init__(self, link: Link, subscriber: Subscriber, clock: Clock) -> None:
        self._logs = Logs(link, clock, entries.CODEC)
        self._link, self._subscriber, self._clock = link, subscriber, clock

    async def append(self, race: Race, transitions: Sequence[Transition]) -> list[Entry] | None:
        """Append transitions to the race's log. None if another transition came first."""
        gate: list[Word] = []
        for revision, event in enumerate(transitions, race.revision + 1):
            match event:
                case events.Connected(id):
                    gate += f"epoch:{id}", revision
                case events.Unseated(id) | events.Retired(id) | events.Recorded(id):
                    gate += f"epoch:{id}", ""
                case events.Carried(id, moves):
                    gate += f"n:{id}", len(moves)
                case events.Started():
                    limit = race.rules.time_limit_ms
                    gate += "deadline", f"+{limit}" if limit else _NEVER
                case events.WentFirst(id) | events.Dealt(id):
                    gate += f"deadline:{id}", f"+{race.own_limit_ms}"
                case events.Interrupted() if race.first:
                    for seat, start in race.starts_after(event).items():
                        gate += f"deadline:{seat.id}", start + race.own_limit_ms
                case events.Timed(_, deadline):
                    gate += "deadline", deadline
                case events.Interrupted() if race.phase == "racing" and race.deadline:
                    gate += "deadline", race.deadline_after(event) or 0
                case events.Closed() | events.Cancelled():
                    gate += "deadline", 0
        key = keys.race(race.code)
        return await self._logs.append(key, race.revision, transitions, len(transitions), gate)

    def commit(
        self, code: str, epoch: int, n: int, move: Moved, at: int, then: Callable[[Commit], None]
    ) -> None:
        """Append a move, timed by the store unless `at` is given."""
        arguments = move.id, epoch, n, at or self._clock.frozen, entries.encode(move)
        self._link.submit(_MOVE([keys.race(code)], *arguments), partial(_report, then))

    async def read(self, code: str, first: int = 1) -> Log | None:
        if (stored := await self._logs.read(keys.race(code), first)) is None:
            return None
        record, rematch, lines = stored
        if record:
            found = [each async for each in paced(islice(entries.unpack(record), first - 1, None))]
        else:
            found = await self._logs.decode(lines, first)
        return Log(found, bool(record), rematch.decode() if rematch else None)

    async def rematch_of(self, code: str) -> str | None:
        found = await self._link.call("HGET", keys.race(code), "rematch")
        return found.decode() if found else None

    async def chain(self, code: str) -> list[str]:
        """This race's code, then that of each race which followed it."""
        codes = [code]
        while len(codes) < _LONGEST_CHAIN and (after := await self.rematch_of(codes[-1])):
            codes.append(after)
        return codes

    async def compact(self, code: str) -> None:
        """Shrink a finished race to one record, which holds no name and nothing of a device."""
        if (stored := await self._logs.read(keys.race(code))) and stored.lines:
            pieces = entries.packing(line.decode() for line in stored.lines)
            record = b"".join([piece async for piece in paced(pieces)])
            await self._link.call(*_COMPACT([keys.race(code)], record))

    async def delete(self, code: str) -> None:
        await self._link.call("DEL", keys.race(code))

    async def link_rematch(self, code: str, old: str | None, new: str) -> str:
        """Link the race that follows, if the link is still `old`. Returns the linked code."""
        found: bytes = await self._link.call(*_REMATCH([keys.race(code)], old or "", new))
        return found.decode()

    async def signal(self, code: str, *words: str) -> None:
        await self._link.call("SPUBLISH", keys.race(code), "!" + " ".join(words))

    async def listen(
        self,
        code: str,
        on_entries: Callable[[list[Entry]], None],
        on_signal: Callable[[Signal], None],
        on_doubt: Callable[[], None],
    ) -> None:
        def hear(message: bytes | None) -> None:
            if message is None:
                on_doubt()
            elif message.startswith(b"!"):
                on_signal(message[1:].decode().split(" "))
            else:
                on_entries(entries.decode_news(message))

        await self._subscriber.listen(keys.race(code), hear)

    def forget(self, code: str) -> None:
        self._subscriber.forget(keys.race(code))


def _report(then: Callable[[Commit], None], reply: Any) -> None:
    then(entries.decode_news(reply) if isinstance(reply, bytes) else _SHUT.get(reply, reply))
