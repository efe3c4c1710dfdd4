"""The table of games."""

import unicodedata
from dataclasses import dataclass
from typing import TypeAlias

from samedeal_server.rules.errors import UnknownVariant
from samedeal_server.rules.tripeaks import TriPeaks, TriPeaksLayout
from samedeal_server.rules.yukon import Yukon, YukonLayout

Board: TypeAlias = TriPeaks | Yukon


@dataclass(frozen=True)
class Variant:
    name: str
    title: str
    minutes: int  # the default time limit
    layout: TriPeaksLayout | YukonLayout

    @property
    def goal(self) -> int:
        """The progress of a won board."""
        return self.layout.goal

    @property
    def time_limit_ms(self) -> int:
        return self.minutes * 60_000


_TABLE = (
    Variant("tripeaks", "TriPeaks", 5, TriPeaksLayout()),
    Variant("yukon", "Yukon", 15, YukonLayout(1, (*range(7),), (1, *[5] * 6))),
    Variant("double-yukon", "Double Yukon", 25, YukonLayout(2, (*range(9), 8), (6,) * 10)),
    Variant("triple-yukon", "Triple Yukon", 40, YukonLayout(3, (*range(13),), (6,) * 13)),
    Variant(
        "quadruple-yukon",
        "Quadruple Yukon",
        60,
        YukonLayout(4, (*range(16),), (1, *[6] * 12, 5, 5, 5)),
    ),
)
VARIANTS = {variant.name: variant for variant in _TABLE}


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))


_BY_LETTERS = {_letters(name): variant for name, variant in VARIANTS.items()}


def variant_named(text: str) -> Variant:
    """Find a game as people type it: "triple-yukon", "Triple Yukon" or "Tri-Peaks"."""
    variant = VARIANTS.get(text) or _BY_LETTERS.get(_letters(text))
    if variant is None:
        raise UnknownVariant(f"no game is called {text[:40]!r}; choose from {', '.join(VARIANTS)}")
    return variant
