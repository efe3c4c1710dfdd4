"""How a race's entries are written: one line each, and a finished race as one small record.

A line is `AT move ID MOVE [PLAIN…]` or `AT KIND JSON`. A record is the lines, each with the time
since the line before, deflated.
"""

import zlib
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_json

from samedeal_server import first_release
from samedeal_server.race import events
from samedeal_server.race.events import Entry, Event, Moved
from samedeal_server.store.decoding import read_json

_KINDS: dict[str, type[events.Transition]] = {
    "opened": events.Opened,
    "seated": events.Seated,
    "unseated": events.Unseated,
    "barred": events.Barred,
    "departed": events.Departed,
    "renamed": events.Renamed,
    "readied": events.Readied,
    "connected": events.Connected,
    "presence": events.PresenceChanged,
    "counted_down": events.CountedDown,
    "started": events.Started,
    "timed": events.Timed,
    "interrupted": events.Interrupted,
    "carried": events.Carried,
    "aided": events.Aided,
    "retired": events.Retired,
    "asked": events.Asked,
    "stayed": events.Stayed,
    "closed": events.Closed,
    "rated": events.Rated,
    "rebased": events.Rebased,
    "cancelled": events.Cancelled,
}
_NAMES = {kind: name for name, kind in _KINDS.items()}
_TERMS = events.Terms.__dataclass_fields__.keys()
# What a record leaves out.
_PERSONAL = {"seated": {"name"}, "renamed": {"name"}, "connected": {"process", "tab"}}


def encode(event: Event) -> str:
    """A line without its time, which the store puts in front."""
    if isinstance(event, Moved):
        return " ".join(("move", event.id, event.move, *event.played))
    name = _NAMES[type(event)]
    fields = _adapter(name).dump_python(event, exclude_defaults=True)
    if name == "opened":
        fields["terms"] |= fields["terms"].pop("later", ())
    return f"{name} {to_json(fields).decode()}"


def decode(seq: int, line: str) -> Entry:
    at, kind, rest = line.split(" ", 2)
    if kind != "move":
        return Entry(seq, int(at), _transition(kind, rest))
    id, move, *played = rest.split(" ")
    return Entry(seq, int(at), Moved(id, move, tuple(played)))


def decode_news(message: bytes) -> list[Entry]:
    """What a script returns and publishes: the first seq, then a line for each entry."""
    first, *lines = message.decode().split("\n")
    return [decode(seq, line) for seq, line in enumerate(lines, int(first))]


def pack(lines: Iterable[str]) -> bytes:
    return b"".join(packing(lines))


def packing(lines: Iterable[str]) -> Iterator[bytes]:
    """It works on the text, so that entries and fields from a later release stay in the record."""
    deflater, before, gap = zlib.compressobj(), 0, ""
    for line in lines:
        at, kind, rest = line.split(" ", 2)
        yield deflater.compress(f"{gap}{int(at) - before} {kind} {_anonymous(kind, rest)}".encode())
        before, gap = int(at), "\n"
    yield deflater.flush()


def unpack(record: bytes) -> Iterator[Entry]:
    at = 0
    for seq, line in enumerate(zlib.decompress(record).decode().split("\n"), 1):
        _, since, event = decode(seq, line)
        at += since
        yield Entry(seq, at, event)


def suits_first_release(line: str) -> bool:
    """Whether a server of the first release would read an encoded transition, and keep it whole."""
    kind, rest = line.split(" ", 1)
    fields = read_json(rest)
    if kind not in first_release.ENTRIES or fields.keys() - first_release.ENTRIES[kind]:
        return False
    terms = fields.get("terms")
    return not terms or (
        terms.keys() <= first_release.TERMS and first_release.knows(terms["variant"], terms["kind"])
    )


def _transition(kind: str, text: str) -> events.Transition:
    if kind not in _KINDS:
        return events.Unknown()
    fields = read_json(text)
    if kind == "opened":
        terms = fields["terms"]
        terms["later"] = [(name, value) for name, value in terms.items() if name not in _TERMS]
    event: events.Transition = _adapter(kind).validate_python(fields)
    return event


def _anonymous(kind: str, text: str) -> str:
    if kind not in _PERSONAL or (fields := read_json(text)).get("bot"):
        return text
    return to_json({name: fields[name] for name in fields if name not in _PERSONAL[kind]}).decode()


@cache
def _adapter(name: str) -> TypeAdapter[Any]:
    return TypeAdapter(_KINDS[name])
