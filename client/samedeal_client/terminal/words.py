"""How cards, times and other people's text are written in a terminal."""

import unicodedata

_PIPS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
_BIDI = set("\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def printable(text: str) -> str:
    """Text from a server, with nothing left in it that a terminal would obey."""
    return "".join(
        "\ufffd" if char in _BIDI or unicodedata.category(char) in ("Cc", "Zl", "Zp") else char
        for char in text
    )


def card_name(card: str) -> str:
    return printable(card[0]).replace("T", "10") + pip(card[1])


def pip(suit: str) -> str:
    return _PIPS.get(suit, "?")


def clock(ms: int) -> str:
    minutes, seconds = divmod(max(0, ms) // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def countdown(ms: int) -> str:
    """Rounded up, so that it reads 0:00 only when the time is up."""
    return clock(ms + 999)


def stopwatch(ms: int) -> str:
    return f"{clock(ms)}.{ms % 1000 // 10:02}"


def ago(ms: int) -> str:
    """How long ago, in the largest unit that fits, and never less than a minute."""
    hours, minutes = divmod(max(1, ms // 60_000), 60)
    if hours >= 24:
        return f"{counted(hours // 24, 'day')} ago"
    return f"{counted(hours, 'hour') if hours else counted(minutes, 'minute')} ago"


def ordinal(place: int) -> str:
    ending = "th" if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(place % 10)
    return f"{place:,}{ending or 'th'}"


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'s' * (number != 1)}"
