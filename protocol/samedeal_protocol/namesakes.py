"""Which names look alike, and the tag that tells their players apart."""

import unicodedata
from collections import Counter
from collections.abc import Iterable

from samedeal_protocol.races import Player

# Cyrillic and Greek letters, digits and a capital, with the Latin letters that they pass for.
_TWINS = str.maketrans(
    "АВЕКМНОРСТХУІЈЅаеорсухіјѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧον01I",
    "ABEKMHOPCTXYlJSaeopcyxijsABEZHlKMNOPTYXovOll",
)
_UNSEEN = {"Cf", "Mn", "Me", "Zs"}


def look_of(name: str) -> str:
    """Equal for names that a reader cannot tell apart."""
    plain = unicodedata.normalize("NFKC", name).translate(_TWINS).casefold()
    seen = (char for char in plain if unicodedata.category(char) not in _UNSEEN)
    return "".join(seen).replace("i", "l")


def tag_of(id: str) -> str:
    return "#" + id.removeprefix("bot-").removeprefix("ghost-")[:4]


def namesakes(players: Iterable[Player]) -> list[Player]:
    """Those whose name looks like another's."""
    looks = {player.id: (look_of(player.name), player) for player in players}
    counts = Counter(look for look, _ in looks.values())
    return [player for look, player in looks.values() if counts[look] > 1]
