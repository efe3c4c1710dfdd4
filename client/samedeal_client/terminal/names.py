"""How players are named, so that no two can be taken for each other."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from typing import Protocol

from samedeal_client.terminal.words import printable

# Cyrillic and Greek letters, digits and a capital, with the Latin letters that they pass for.
_TWINS = str.maketrans(
    "АВЕКМНОРСТХУІЈЅаеорсухіјѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧον01I",
    "ABEKMHOPCTXYlJSaeopcyxijsABEZHlKMNOPTYXovOll",
)
_UNSEEN = {"Cf", "Mn", "Me", "Zs"}


class Named(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...


class Names:
    """The players who are shown together. Those whose names look alike get a tag from their ids."""

    def __init__(self, players: Iterable[Named]) -> None:
        self._looks = Counter(look for look, _ in {(_look(each), each.id) for each in players})

    def __call__(self, player: Named) -> str:
        return printable(player.name) + self.suffix(player)

    def suffix(self, player: Named) -> str:
        if self._looks[_look(player)] < 2:
            return _label(player)
        short = player.id.removeprefix("bot-").removeprefix("ghost-")[:4]
        return printable(f" #{short}") + _label(player)


def _label(player: Named) -> str:
    """Bots, ghosts and machines are always labelled."""
    if getattr(player, "ghost", False):
        return " (ghost)"
    if getattr(player, "bot", None):
        return " (bot)"
    return " (machine)" if getattr(player, "machine", False) else ""


def _look(player: Named) -> tuple[str, str]:
    name = unicodedata.normalize("NFKC", player.name).translate(_TWINS).casefold()
    seen = (char for char in name if unicodedata.category(char) not in _UNSEEN)
    return "".join(seen).replace("i", "l"), _label(player)
