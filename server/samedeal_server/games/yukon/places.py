"""Which cards compete for the same places in Yukon, and which have yet to find one.

A card is *placed* if it lies on a card that it fits, or is a King at the bottom of a pile. Any
other is *stray*. No move makes a card stray, so the game is won by getting every stray to move.
"""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from samedeal_server.games.piles.packed import DOWN, KING, RANK_BITS, TAKES, Piles

FLOOR = 0  # stands beneath each pile, as if it were a card that takes Kings
KINDS = 2 * KING + 1
_KINGS = 2 * KING


def _kind(rank: int, is_red: bool) -> int:
    return _KINGS if rank >= KING else 2 * rank + is_red


# By packed card: the kind of place that it needs, and the kind that it gives once it is bare.
NEEDS = bytes(_kind(card & RANK_BITS, 16 <= card < 48) for card in range(DOWN))
GIVES = bytes(
    _kind((card & RANK_BITS) - 1, not 16 <= card < 48) if card & RANK_BITS else _KINGS
    for card in range(DOWN)
)


# The piles, cut beneath each placed card, in sorted order. Each begins with that card or a FLOOR.
Chains: TypeAlias = tuple[bytes, ...]


class Cut(NamedTuple):
    placed: frozenset[int]  # indexes in the pile
    chains: Chains
    is_self_blocked: bool  # a stray could go on the top card, were that in another pile


@lru_cache(1 << 14)
def cut(pile: bytes) -> Cut:
    floored = bytes([FLOOR]) + pile
    placed = [
        index
        for index, (below, card) in enumerate(pairwise(floored))
        if below < DOWN and card < DOWN and NEEDS[card] == GIVES[below]
    ]
    ends = [0, *(index + 1 for index in placed), len(floored)]
    strays = {card for index, card in enumerate(pile) if index not in placed}
    chains = tuple(floored[start:end] for start, end in pairwise(ends))
    return Cut(frozenset(placed), chains, not strays.isdisjoint(TAKES[floored[-1]]))


def chains_of(piles: Piles) -> Chains:
    return tuple(sorted([chain for pile in piles for chain in cut(pile).chains]))
