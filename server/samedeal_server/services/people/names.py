"""What a player, a club or a tournament may be called."""

import secrets
import unicodedata

from samedeal_protocol.errors import Refusal
from samedeal_server.fair_play.made_up_names import made_up_name
from samedeal_server.fair_play.name_filter import NameFilter

# Characters that Unicode counts as letters or symbols, but which show nothing.
_FILLERS = frozenset("\u115f\u1160\u3164\uffa0\u2800\ufffc\U0001d159")
# Invisible, but needed to spell Persian and Indic names, joined emoji and regional flags.
_JOINERS = frozenset("\u200c\u200d").union(map(chr, range(0xE0020, 0xE0080)))
_EMOJI = range(0x1F000, 0x1FB00)  # with those that are newer than Python's tables


def pleasant_name(most: int, language: str | None) -> str:
    return made_up_name(secrets.token_hex(), language or "en")[:most].strip()


def read_name(text: str, most: int) -> str:
    """The name as typed, less spaces at its ends and doubled ones, or a refusal with the reason."""
    categories = {char: _category(char) for char in text.strip()}
    if not any(kind[0] in "LNPS" for char, kind in categories.items() if char not in _FILLERS):
        raise Refusal("bad_name", "A name needs at least one character that can be seen.")
    for char, kind in categories.items():
        if char in _FILLERS or (kind[0] == "C" and char not in _JOINERS) or kind in ("Zl", "Zp"):
            raise Refusal(
                "bad_name",
                "A name cannot hold the control or invisible character {character}.",
                character=f"U+{ord(char):04X}",
            )
    name = " ".join(text.split())
    if len(unicodedata.normalize("NFC", name)) > most:
        raise Refusal("bad_name", "A name can have at most {most} characters.", most=most)
    return name


def require_showable(name: str, filter: NameFilter) -> None:
    """Refuse a club's or tournament's name that the filter would hide: they have no stand-in."""
    if filter.hides(name):
        raise Refusal("bad_name", "That name is not allowed here. Choose another.")


def _category(char: str) -> str:
    return "So" if ord(char) in _EMOJI else unicodedata.category(char)
