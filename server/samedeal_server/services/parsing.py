"""Parses what people type, or refuses it with the reason."""

import contextlib
import re
import unicodedata
from datetime import date, timedelta

from samedeal_protocol.errors import Refusal
from samedeal_server.games import (
    VARIANTS,
    BadSeed,
    UnknownVariant,
    Variant,
    parse_seed,
    variant_named,
)

DAY_MS = 24 * 60 * 60 * 1000
_EPOCH = date(1970, 1, 1)
_SEED_IN_LINK = re.compile(r"/solo/[^/]+/([^/?#\s]+)", re.IGNORECASE)
_PLAYER = re.compile(r"(?:.*/player/)?([a-z0-9-]{1,32})/?")


def variant(text: str) -> Variant:
    try:
        return variant_named(text)
    except UnknownVariant:
        raise Refusal(
            "unknown_variant",
            "No game is called {typed}; choose from {games}.",
            typed=repr(text[:40]),
            games=", ".join(VARIANTS),
        ) from None


def seed(text: str) -> int:
    link = _SEED_IN_LINK.search(text)
    typed = link[1] if link else text
    try:
        return parse_seed(typed)
    except BadSeed:
        raise Refusal(
            "bad_seed",
            "There is no deal {typed}. A deal's number is a whole number, such as 617.",
            typed=repr(typed[:50]),
        ) from None


def day(text: str, now: int) -> date:
    """Parse a UTC date, refusing one in the future."""
    text, today = plain(text), day_of(now)
    if text == "today":
        return today
    if re.fullmatch(r"[2-9]\d{3}-\d\d-\d\d", text, re.ASCII):
        with contextlib.suppress(ValueError):
            if (found := date.fromisoformat(text)) > today:
                raise Refusal(
                    "bad_date",
                    "{date} has not begun. It is {today} in UTC.",
                    date=str(found),
                    today=str(today),
                )
            return found
    raise Refusal("bad_date", 'That is not a date. Write YYYY-MM-DD, from 2000 on, or "today".')


def player_id(text: str) -> str:
    if not (match := _PLAYER.fullmatch(plain(text))):
        raise Refusal("unknown_player", "That is not a player's id.")
    return match[1]


def day_of(ms: int) -> date:
    return _EPOCH + timedelta(ms // DAY_MS)


def end_of(day: date) -> int:
    return ((day - _EPOCH).days + 1) * DAY_MS


def plain(text: str) -> str:
    """Normalise text: ignore case, character width and surrounding spaces."""
    return unicodedata.normalize("NFKC", text).strip().lower()
