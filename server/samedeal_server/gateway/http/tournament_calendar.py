"""A tournament as a calendar file (iCalendar), which each calendar shows in its own time zone."""

import re
from datetime import UTC, datetime

from samedeal_protocol.errors import Refusal
from samedeal_server.competition.tournament.tournament import Tournament
from samedeal_server.gateway.http.body import Body

_LINE_BYTES = 74  # and one for the space that continues a line
_SITE = re.compile(r"https?://[\w.:\[\]-]{1,260}", re.ASCII)


def event(tournament: Tournament, site: str | None, site_name: str) -> Body:
    """Behind a proxy the server does not know its own address, so the asker names the `site`."""
    options, code = tournament.options, tournament.code
    if (start := tournament.started_at or options.starts_at) is None:
        raise Refusal("not_found", "This tournament has no start time: its host starts it.")
    if site is not None and not _SITE.fullmatch(site):
        raise Refusal("bad_message", "site must be like https://example.org.")
    playing = sum(map(tournament.time_limit_ms, range(1, options.rounds + 1)))
    link = f"{site}/t/{code}" if site else None
    lines = [
        *("BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Samedeal//Tournament//EN", "BEGIN:VEVENT"),
        f"UID:{code}-{tournament.made_at}@samedeal",
        f"DTSTAMP:{_time(tournament.made_at)}",
        f"DTSTART:{_time(start)}",
        f"DTEND:{_time(start + playing + options.break_ms * (options.rounds - 1))}",
        f"SUMMARY:{_text(tournament.name)}",
        f"DESCRIPTION:{_text(f'A tournament on {site_name}. Enter with {link or code}')}",
        *([f"URL:{link}"] if link else []),
        *("END:VEVENT", "END:VCALENDAR"),
    ]
    data = b"".join(map(_folded, lines))
    return Body(data, "text/calendar; charset=utf-8", saved_as=f"samedeal-{code}.ics")


def _time(ms: int) -> str:
    return f"{datetime.fromtimestamp(ms // 1000, UTC):%Y%m%dT%H%M%SZ}"


def _text(text: str) -> str:
    return re.sub(r"([\\;,])", r"\\\1", text)


def _folded(line: str) -> bytes:
    """A long line is continued on the next, but never in the middle of a character."""
    parts = [b""]
    for char in map(str.encode, line):
        if len(parts[-1]) + len(char) > _LINE_BYTES:
            parts.append(b"")
        parts[-1] += char
    return b"\r\n ".join(parts) + b"\r\n"
