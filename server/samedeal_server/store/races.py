"""Races in the store: a log that only grows, with a gate that decides which moves get in."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

from samedeal_server.race import events
from samedeal_server.race.events import Entry, Moved, Transition
from samedeal_server.race.race import Race
from samedeal_server.store import entries, keys
from samedeal_server.store.clock import Clock
from samedeal_server.store.errors import StoreUnavailable
from samedeal_server.store.format import Format
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script, Word
from samedeal_server.store.redis.subscriber import Subscriber

T = TypeVar("T")

_APPEND, _MOVE, _READ = Script("append"), Script("move"), Script("read")
_COMPACT, _REMATCH = Script("compact"), Script("rematch")
_AT_ONCE = 500  # entries, in each turn of the event loop
_LONGEST_SUCCESSION = 500  # bounds the work that one link can ask for

# Why the gate stayed shut: the race is over, the seat has a new epoch, or `n` is not the next.
Shut: TypeAlias = Literal["late", "fenced", "out_of_step"]
_SHUT: dict[int, Shut] = {1: "late", 2: "fenced", 3: "out_of_step"}
Commit: TypeAlias = list[Entry] | Shut | StoreUnavailable
Signal: TypeAlias = list[str]  # news that is not worth a place in the log


class Log(NamedTuple):
    entries: list[Entry]
    compacted: bool
    rematch: str | None


class RaceStore:
    def __init__(self, link: Link, subscriber: Subscriber, clock: Clock, format: Format) -> None:
        self._format = format
        self._link, self._subscriber, self._clock = link, subscriber, clock

    async def append(self, race: Race, transitions: Sequence[Transition]) -> list[Entry] | None:
        """Write what was decided on `race`, unless another transition has come first."""
        limit = -1
        gate: list[Word] = []
        for revision, event in enumerate(transitions, race.revision + 1):
            match event:
                case events.Connected(id):
                    gate += f"epoch:{id}", revision
                case events.Unseated(id) | events.Retired(id):
                    gate += f"epoch:{id}", ""
                case events.Carried(id, moves):
                    gate += f"n:{id}", len(moves)
                case events.Started():
                    limit = race.terms.time_limit_ms or 0
                case events.Timed(_, deadline):
                    gate += "deadline", deadline
                case events.Interrupted() if race.phase == "racing" and race.deadline:
                    gate += "deadline", race.deadline_after(event) or 0
                case events.Closed() | events.Cancelled():
                    gate += "deadline", 0
        lines = [entries.encode(event) for event in transitions]
        if not (self._format.is_current or all(map(entries.suits_first_release, lines))):
            await self._format.require_current()
        arguments = race.revision, self._clock.frozen, limit, len(lines), *lines, *gate
        news = await self._link.call(*_APPEND([keys.race(race.code)], *arguments))
        return entries.decode_news(news) if news else None

    def commit(
        self, code: str, epoch: int, n: int, move: Moved, at: int, then: Callable[[Commit], None]
    ) -> None:
        """Append a move, timed by the store unless `at` is given."""
        arguments = move.id, epoch, n, at or self._clock.frozen, entries.encode(move)
        self._link.submit(_MOVE([keys.race(code)], *arguments), partial(_report, then))

    async def read(self, code: str, first: int = 1) -> Log | None:
        reply = await self._link.call(*_READ([keys.race(code)], first))
        if not reply:
            return None
        record, rematch, lines = reply
        found: Iterator[Entry]
        if record:
            found = islice(entries.unpack(record), first - 1, None)
        else:
            found = (entries.decode(seq, line.decode()) for seq, line in enumerate(lines, first))
        return Log(await _in_parts(found), bool(record), rematch.decode() if rematch else None)

    async def rematch_of(self, code: str) -> str | None:
        found = await self._link.call("HGET", keys.race(code), "rematch")
        return found.decode() if found else None

    async def succession(self, code: str) -> list[str]:
        """This race's code, then that of each race which followed it."""
        codes = [code]
        while len(codes) < _LONGEST_SUCCESSION and (after := await self.rematch_of(codes[-1])):
            codes.append(after)
        return codes

    async def compact(self, code: str) -> None:
        """Shrink a finished race to one record, which holds no name and nothing of a device."""
        reply = await self._link.call(*_READ([keys.race(code)], 1))
        if reply and (lines := reply[2]):
            record = b"".join(await _in_parts(entries.packing(line.decode() for line in lines)))
            await self._link.call(*_COMPACT([keys.race(code)], record))

    async def delete(self, code: str) -> None:
        await self._link.call("DEL", keys.race(code))

    async def link_rematch(self, code: str, old: str | None, new: str) -> str:
        """Name the race that follows, in place of `old`. Returns the one that stands."""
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


async def _in_parts(work: Iterator[T]) -> list[T]:
    """A log may be long, and other races must not wait for it."""
    done: list[T] = []
    while len(part := [*islice(work, _AT_ONCE)]) == _AT_ONCE:
        done += part
        await asyncio.sleep(0)
    return done + part


def _report(then: Callable[[Commit], None], reply: Any) -> None:
    then(entries.decode_news(reply) if isinstance(reply, bytes) else _SHUT.get(reply, reply))
