"""Sets of cards as the bits of an int. A single card is a set of one.

Each rank has four bits, Aces lowest. Twins, the two cards of one rank and colour, are neighbours.
"""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from samedeal_server.games.cards import DECK, RANK, Card

Cards: TypeAlias = int

BIT = {card: 1 << 4 * (RANK[card] - 1) + "CSDH".index(card[1]) for card in DECK}
ALL = (1 << 52) - 1
ACES = 0b1111
KINGS = ACES << 48

_CLUBS = ALL // ACES
_BLACK = _CLUBS * 0b0011
_RED = _CLUBS * 0b1100
_FIRST_TWINS = _CLUBS * 0b0101


def set_of(cards: Iterable[Card]) -> Cards:
    return sum([BIT[card] for card in cards])


def lowest(cards: Cards) -> Cards:
    return cards & -cards


def each(cards: Cards) -> Iterator[Cards]:
    """One card at a time, from the lowest rank up."""
    while cards:
        card = cards & -cards
        yield card
        cards ^= card


def and_above(card: Cards) -> Cards:
    """A card and the higher ones of its suit."""
    return _CLUBS * card & ALL


def next_up(home: Cards) -> Cards:
    """The cards that the foundations would take."""
    return (home << 4 | ACES) & ~home & ALL


def hosts_for(cards: Cards) -> Cards:
    """For each card but a King, one of the twins that it builds on."""
    return ((cards & _BLACK) << 6 | (cards & _RED) << 2) & ALL


def guests_for(cards: Cards) -> Cards:
    """Every card that builds on one of these."""
    twins = ((cards | cards >> 1) & _FIRST_TWINS) * 0b11
    return (twins & _RED) >> 6 | (twins & _BLACK) >> 2


def outnumbering(these: Cards, those: Cards) -> Cards:
    """Both twins, of every pair that has more cards among `these` than among `those`."""
    ours, theirs = these >> 1, those >> 1
    more = (these | ours) & ~(those | theirs) | these & ours & ~(those & theirs)
    return (more & _FIRST_TWINS) * 0b11
