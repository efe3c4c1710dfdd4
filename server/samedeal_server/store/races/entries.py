"""How a race's entries are written: one line each, and a finished race as one small record.

A line is `AT move ID MOVE [PLAIN…]` or `AT KIND JSON`. A record is the lines, each with the time
since the line before, deflated.
"""

from collections.abc import Iterable, Iterator

from pydantic_core import to_json

from samedeal_server.race import events
from samedeal_server.race.events import Entry, Event, Moved
from samedeal_server.race.log import LogEntry
from samedeal_server.store.logs import Codec
from samedeal_server.store.races import deflation
from samedeal_server.store.rows import read_json

_KINDS: dict[str, type[Event]] = {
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
    "went_first": events.WentFirst,
    "recorded": events.Recorded,
    "took_up": events.TookUp,
    "dealt": events.Dealt,
    "timed": events.Timed,
    "interrupted": events.Interrupted,
    "postponed": events.Postponed,
    "carried": events.Carried,
    "aided": events.Aided,
    "retired": events.Retired,
    "asked": events.Asked,
    "stayed": events.Stayed,
    "closed": events.Closed,
    "reassessed": events.Reassessed,
    "rated": events.Rated,
    "rebased": events.Rebased,
    "cancelled": events.Cancelled,
}
# What a record leaves out.
_PERSONAL = {"seated": {"name"}, "renamed": {"name"}, "connected": {"process", "tab"}}


class _RaceCodec(Codec[Event]):
    """Encodes a race's events. Moves are most of a log, so they have a shorter line."""

    def encode(self, event: Event) -> str:
        if isinstance(event, Moved):
            return " ".join(("move", event.id, event.move, *event.played))
        return super().encode(event)

    def _event(self, kind: str, text: str) -> Event:
        if kind != "move":
            return super()._event(kind, text)
        id, move, *played = text.split(" ")
        return Moved(id, move, tuple(played))


CODEC = _RaceCodec(_KINDS)
encode, decode, decode_news = CODEC.encode, CODEC.decode, CODEC.decode_news


def pack(lines: Iterable[str]) -> bytes:
    return b"".join(packing(lines))


def packing(lines: Iterable[str]) -> Iterator[bytes]:
    """The record in pieces, so that a long one can be made a little at a time."""
    deflater, before, gap = deflation.deflater(), 0, ""
    for line in lines:
        at, kind, rest = line.split(" ", 2)
        yield deflater.compress(f"{gap}{int(at) - before} {kind} {_anonymous(kind, rest)}".encode())
        before, gap = int(at), "\n"
    yield deflater.flush()


def unpack(record: bytes) -> Iterator[Entry]:
    at = 0
    for seq, line in enumerate(deflation.inflate(record).decode().split("\n"), 1):
        _, since, event = decode(seq, line)
        at += since
        yield LogEntry(seq, at, event)


def _anonymous(kind: str, text: str) -> str:
    if kind not in _PERSONAL or (fields := read_json(text)).get("bot"):
        return text
    return to_json({name: fields[name] for name in fields if name not in _PERSONAL[kind]}).decode()
