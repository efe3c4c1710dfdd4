"""Which names strangers are not shown, and what they see instead.

A name is matched word by word, so "Scunthorpe" and "Badminton" pass. Case, accents, look-alike
letters, digits for letters, drawn-out letters and s p a c i n g hide nothing.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from typing import get_args

from samedeal_protocol.races import BotLevel
from samedeal_server.race.seating import bot_name

DELETED_NAME = "Deleted player"

_POSES = (
    *("admin", "admins", "administrator", "administrador", "administrateur", "sysadmin"),
    *("moderator", "moderators", "moderador", "moderateur", "mod", "staff", "管理者", "管理人"),
    *("モデレーター", DELETED_NAME, "Deleted user", "Deleted account"),
    *map(bot_name, get_args(BotLevel)),
)
# These pose only in a name that has no other word: "Smooth Operator" is fine.
_TITLES = ("samedeal", "official", "operator", "support", "system", "server", "deleted")
_FILLERS = ("the", "real", "site", "team", "help", "bot")

_LOOK_ALIKES = str.maketrans(
    "АВЕКМНОРСТХІЈЅаеорсухіјѕԁԛԝмткΑΒΕΖΗΙΚΜΝΟΡΤΥΧαικνορτυıłøđɑɡᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘʀꜱᴛᴜᴠᴡʏᴢ",
    "ABEKMHOPCTXIJSaeopcyxijsdqwmtkABEZHIKMNOPTYXaikvoptuilodagabcdefghijklmnoprstuvwyz",
)
_DIGITS_AS_LETTERS = [str.maketrans("013457@$!|", f"o{one}eastasi{one}") for one in "il"]
_STAND_INS = re.compile(r"((?<=[^\W\d_])[013457@$!|]+(?=[^\W\d_])|\b[013457](?=[^\W\d_])|[@$])")
_WORD = re.compile(r"[^\W\d_]+")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
_DRAWN_OUT = re.compile(r"(.)\1{2,}")
_SPLIT_FROM = 5  # letters: "ad min" is a word in hiding, but "Ana L" is somebody
_KEPT = 4_096  # verdicts: enough for the names in a large tournament


class NameFilter:
    def __init__(self, entries: Iterable[str], poses: bool = True, site_name: str = "") -> None:
        """An entry is a word or a phrase. A `*` at either end lets other letters stand there.

        With `poses`, it also hides a name that passes for the site, its staff, a bot or a deleted
        player.
        """
        titles = "|".join({*_TITLES, "".join(words_of(site_name))} - {""})
        others = "|".join(_FILLERS)
        self._titled = re.compile(f"({others})*({titles})({titles}|{others})*") if poses else None
        self._whole: set[str] = set()
        self._phrases: set[tuple[str, ...]] = set()
        patterns = []
        for entry in (*_POSES, *entries) if poses else entries:
            words = words_of(entry)
            word, before, after = "".join(words), entry.startswith("*"), entry.endswith("*")
            self._whole.add(word)
            self._phrases.add(words)
            if word and (before or after):
                patterns.append(("" if before else "^") + word + ("" if after else "$"))
        self._parts = re.compile("|".join(patterns)) if patterns else None
        self.hides = lru_cache(_KEPT)(self._hides)

    def _hides(self, name: str) -> bool:
        return any(map(self._matches, {*_readings(name)}))

    def _matches(self, words: tuple[str, ...]) -> bool:
        joined = "".join(words)
        if len(joined) >= _SPLIT_FROM and joined in self._whole:
            return True
        if self._titled and self._titled.fullmatch(joined):
            return True
        spans = (words[i:j] for j in range(len(words) + 1) for i in range(j))
        return (
            not self._whole.isdisjoint(words)
            or not self._phrases.isdisjoint(spans)
            or (self._parts is not None and any(map(self._parts.search, words)))
        )


def words_of(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(_plain(text).casefold()))


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text).translate(_LOOK_ALIKES)
    # Voicing marks stay, as they make one kana another.
    bare = (c for c in letters if c in "\u3099\u309a" or unicodedata.category(c)[0] not in "MC")
    return unicodedata.normalize("NFC", "".join(bare))


def _readings(name: str) -> Iterator[tuple[str, ...]]:
    """The ways in which a person might make out the name's words."""
    plain = _plain(name)
    spellings = {name, plain, _HUMP.sub(" ", plain), re.sub("(?<=[a-z])I", "l", plain)}
    for table in _DIGITS_AS_LETTERS:
        pieces = enumerate(_STAND_INS.split(plain))
        spellings.add("".join(piece.translate(table) if i % 2 else piece for i, piece in pieces))
        spellings.add(" ".join(w if w.isdigit() else w.translate(table) for w in plain.split()))
    for spelling in spellings:
        words = words_of(spelling)
        for reading in (words, _closed_up(words)):
            yield reading
            for kept in (r"\1", r"\1\1"):
                yield tuple(_DRAWN_OUT.sub(kept, word) for word in reading)


def _closed_up(words: tuple[str, ...]) -> tuple[str, ...]:
    """Letters that stand alone, side by side, are read as one word."""
    runs = groupby(words, key=lambda word: len(word) == 1)
    return tuple(word for single, run in runs for word in (["".join(run)] if single else run))
