"""Tells clients what plays on what."""

from collections.abc import Collection, Mapping

from samedeal_protocol.boards import Fits
from samedeal_server.games.cards import RANKS, SUITS, Card


def fits_of(table: Mapping[Card, Collection[Card]], empty: list[str]) -> Fits:
    """From the cards that play on each card, and the ranks that fill an empty pile."""
    return Fits(
        ranks={rank: sorted({card[0] for card in table[rank + "C"]}) for rank in RANKS},
        suits={suit: sorted({card[1] for card in table["K" + suit]}) for suit in SUITS},
        empty=empty,
    )
