"""What the heights of Yukon's foundations mean in cards."""

from functools import lru_cache
from operator import getitem
from typing import NamedTuple

from samedeal_server.games.cards import DECK, RANK, Card

MOST_DECKS = 8
_SUITED = [DECK[first : first + 13] for first in range(0, 52, 13)]
# By the number of foundations, then the place, then its height: its top card, and its next.
_TOPS: dict[int, list[tuple[Card | None, ...]]] = {
    4 * decks: [(None, *suit) for suit in _SUITED for _ in range(decks)]
    for decks in range(1, MOST_DECKS + 1)
}
_NEXT = {count: [(*tops[1:], None) for tops in places] for count, places in _TOPS.items()}
_RED = frozenset(_SUITED[1] + _SUITED[2])


class Foundations(NamedTuple):
    tops: tuple[Card | None, ...]
    wanted: frozenset[Card | None]  # the cards that one of them would take
    lowest_black: int
    lowest_red: int

    def is_unneeded(self, card: Card) -> bool:
        """Whether no card that is still in play could need to build on this one."""
        others = self.lowest_black if card in _RED else self.lowest_red
        return RANK[card] <= 2 or others >= RANK[card] - 1


@lru_cache(256)  # the answer to a move asks several times
def foundations_of(heights: tuple[int, ...]) -> Foundations:
    count, decks = len(heights), len(heights) // 4
    return Foundations(
        tuple(map(getitem, _TOPS[count], heights)),
        frozenset(map(getitem, _NEXT[count], heights)),
        min(heights[:decks] + heights[-decks:]),
        min(heights[decks:-decks]),
    )
