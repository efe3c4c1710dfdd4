"""The word list as a file: one entry to a line, and `#` begins a comment."""

import codecs
import re
from functools import cache
from importlib import resources

from samedeal_protocol.errors import Refusal
from samedeal_server.fair_play.name_filter import words_of

MOST_ENTRIES = 10_000
_LONGEST = 60
_SHORTEST_PART = 2


@cache
def built_in() -> tuple[str, ...]:
    return read(resources.files(__package__).joinpath("words.txt").read_bytes())


def read(file: bytes) -> tuple[str, ...]:
    """Commas, semicolons and tabs part entries too, as in a list saved from a spreadsheet."""
    entries: dict[str, None] = {}
    for number, line in enumerate(_text(file).splitlines(), 1):
        for cell in re.split("[,;\t]", line.partition("#")[0]):
            if entry := " ".join(cell.strip().strip("\"'“”‘’").lower().split()):
                if fault := _fault(entry):
                    raise Refusal("bad_message", f"Line {number} of the word list {fault}.")
                entries[entry] = None
    if len(entries) > MOST_ENTRIES:
        raise Refusal("bad_message", f"A word list can have {MOST_ENTRIES:,} entries.")
    return tuple(entries)


def _text(file: bytes) -> str:
    is_wide = file.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = file.decode("utf-16" if is_wide else "utf-8-sig")
    except UnicodeDecodeError:
        text = "\0"
    if not text.strip():
        raise Refusal("bad_message", "The word list is empty. For no words, give it a # line.")
    if "\0" in text:
        raise Refusal("bad_message", "The word list is not UTF-8 text: save it as that.")
    return text


def _fault(entry: str) -> str | None:
    letters = "".join(words_of(entry))
    if len(entry) > _LONGEST:
        return f"has an entry of more than {_LONGEST} characters"
    if not letters:
        return "has an entry with no letters"
    if any(map(str.isdigit, entry)):
        return "has a digit: write the word in letters, and digits for them are caught too"
    if "*" in entry.strip("*"):
        return "has a * inside a word, and it can only stand at either end"
    if "*" in entry and len(letters) < _SHORTEST_PART:
        return "has a * beside one letter, which would hide most names"
    return None
