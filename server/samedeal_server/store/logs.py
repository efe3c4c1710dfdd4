"""Logs in the store, for races and tournaments alike: a hash with a line for each entry.

A line is `AT KIND JSON`, and leaves out every field that has its default.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import TypeAdapter

from samedeal_server.pacing import paced
from samedeal_server.race.log import LogEntry
from samedeal_server.store.clock import Clock
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script, Word
from samedeal_server.store.rows import read_json

E = TypeVar("E")

_APPEND, _READ = Script("append"), Script("read")


class Codec(Generic[E]):
    """Turns events into lines and back."""

    def __init__(self, kinds: Mapping[str, type[E]]) -> None:
        self._names = {kind: name for name, kind in kinds.items()}
        self._adapter: Callable[[str], TypeAdapter[Any]] = cache(
            lambda name: TypeAdapter(kinds[name])
        )

    def encode(self, event: E) -> str:
        """A line without its time, which the store puts in front."""
        fields = self._adapter(self._names[type(event)]).dump_json(event, exclude_defaults=True)
        return f"{self._names[type(event)]} {fields.decode()}"

    def decode(self, seq: int, line: str) -> LogEntry[E]:
        at, kind, rest = line.split(" ", 2)
        return LogEntry(seq, int(at), self._event(kind, rest))

    def decode_news(self, message: bytes) -> list[LogEntry[E]]:
        """Read what a script returns and publishes: the first seq, then a line for each entry."""
        first, *lines = message.decode().split("\n")
        return [self.decode(seq, line) for seq, line in enumerate(lines, int(first))]

    def _event(self, kind: str, text: str) -> E:
        event: E = self._adapter(kind).validate_python(read_json(text))
        return event


class StoredLog(NamedTuple):
    record: bytes | None  # in place of the lines, once a race is compacted
    rematch: bytes | None
    lines: list[bytes]


class Logs(Generic[E]):
    def __init__(self, link: Link, clock: Clock, codec: Codec[E]) -> None:
        self._link, self._clock, self._codec = link, clock, codec

    async def append(
        self,
        key: str,
        revision: int,
        events: Sequence[E],
        step: int,
        fields: Sequence[Word] = (),
        useless: Sequence[str] = (),
    ) -> list[LogEntry[E]] | None:
        """Append events, set `fields` and add `step` to the revision. None on a conflict."""
        lines = map(self._codec.encode, events)
        arguments = revision, step, self._clock.frozen, len(events), *lines, *fields
        news = await self._link.call(*_APPEND([key, *useless], *arguments))
        return self._codec.decode_news(news) if news else None

    async def read(self, key: str, first: int = 1) -> StoredLog | None:
        reply = await self._link.call(*_READ([key], first))
        return StoredLog(*reply) if reply else None

    async def decode(self, lines: list[bytes], first: int) -> list[LogEntry[E]]:
        decode = self._codec.decode
        return [decode(seq, line.decode()) async for seq, line in paced(enumerate(lines, first))]
