"""How a race's entries are written: one line each, and a finished race as one small record.

A line is `AT move ID MOVE [PLAIN…]` or `AT KIND JSON`. A record is the lines, each with the time
since the line before, deflated.
"""

import zlib
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from samedeal_server.race import events
from samedeal_server.race.events import Entry, Event, Moved

_KINDS: dict[str, type[events.Transition]] = {
    "opened": events.Opened,
    "seated": events.Seated,
    "unseated": events.Unseated,
    "renamed": events.Renamed,
    "readied": events.Readied,
    "connected": events.Connected,
    "presence": events.PresenceChanged,
    "counted_down": events.CountedDown,
    "started": events.Started,
    "aided": events.Aided,
    "retired": events.Retired,
    "closed": events.Closed,
    "rated": events.Rated,
    "cancelled": events.Cancelled,
}
_NAMES = {kind: name for name, kind in _KINDS.items()}


def encode(event: Event) -> str:
    """A line without its time, which the store puts in front."""
    if isinstance(event, Moved):
        return " ".join(("move", event.id, event.move, *event.played))
    name = _NAMES[type(event)]
    return f"{name} {_adapter(name).dump_json(event, exclude_defaults=True).decode()}"


def decode(seq: int, line: str) -> Entry:
    at, kind, rest = line.split(" ", 2)
    if kind != "move":
        return Entry(seq, int(at), _adapter(kind).validate_json(rest))
    id, move, *played = rest.split(" ")
    return Entry(seq, int(at), Moved(id, move, tuple(played)))


def decode_news(message: bytes) -> list[Entry]:
    """What a script returns and publishes: the first seq, then a line for each entry."""
    first, *lines = message.decode().split("\n")
    return [decode(seq, line) for seq, line in enumerate(lines, int(first))]


def pack(entries: Iterable[Entry]) -> bytes:
    lines, before = [], 0
    for _, at, event in entries:
        lines.append(f"{at - before} {encode(event)}")
        before = at
    return zlib.compress("\n".join(lines).encode())


def unpack(record: bytes) -> Iterator[Entry]:
    at = 0
    for seq, line in enumerate(zlib.decompress(record).decode().split("\n"), 1):
        _, since, event = decode(seq, line)
        at += since
        yield Entry(seq, at, event)


@cache
def _adapter(name: str) -> TypeAdapter[Any]:
    return TypeAdapter(_KINDS[name])
