"""A pile of cards, and building down in alternate colours."""

from collections.abc import Sequence
from typing import NamedTuple

from samedeal_server.games.cards import DECK, OTHER_COLOUR, RANK, SUITS, Card

KINGS = tuple("K" + suit for suit in SUITS)
# The cards that build on each card: one rank lower, in the other colour.
FITS = {
    a: tuple(b for b in DECK if RANK[b] == RANK[a] - 1 and b[1] in OTHER_COLOUR[a[1]]) for a in DECK
}


class Pile(NamedTuple):
    down: tuple[Card, ...]  # both bottom first
    up: tuple[Card, ...]

    @property
    def takes(self) -> tuple[Card, ...]:
        """What it takes where colours alternate and only a King fills an empty pile."""
        return FITS[self.up[-1]] if self.up else KINGS

    def keeping(self, count: int) -> "Pile":
        """The pile with only `count` face-up cards left; an uncovered card turns up."""
        if count:
            return Pile(self.down, self.up[:count])
        return Pile(self.down[:-1], self.down[-1:])

    def adding(self, cards: tuple[Card, ...]) -> "Pile":
        return Pile(self.down, self.up + cards)


EMPTY = Pile((), ())


def takers_of(piles: Sequence[Pile]) -> dict[Card, list[int]]:
    """The piles that take each card, by `Pile.takes`."""
    takers: dict[Card, list[int]] = {}
    for target, (_, up) in enumerate(piles):
        for card in FITS[up[-1]] if up else KINGS:
            if card in takers:
                takers[card].append(target)
            else:
                takers[card] = [target]
    return takers
