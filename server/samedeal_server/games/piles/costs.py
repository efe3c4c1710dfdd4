"""How far packed piles look from a win, in games that build down in alternate colours."""

from functools import lru_cache
from typing import NamedTuple

from samedeal_server.games.piles.packed import (
    DOWN,
    HOME,
    KING,
    RANK_BITS,
    TAKES,
    Piles,
    left_behind,
)
from samedeal_server.games.search.position import Move

_CACHED = 1 << 14


class Weights(NamedTuple):
    """What each card in a pile adds. Tune them on seeds that the benchmark leaves out."""

    in_pile: float
    face_down: float
    out_of_order: float  # not built on the card beneath
    bad_footing: float  # at the bottom of a pile, and no King
    burying: float  # somewhere above a lower rank
    depth: float = 0  # and for each rank between it and the lowest of those


class Costs:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        # A move changes two piles, so most of the next position's moves have been priced already.
        self.of_pile = lru_cache(_CACHED)(self._of_pile)
        self._shift = lru_cache(_CACHED)(self._of_shift)

    def of_piles(self, piles: Piles) -> float:
        return sum(map(self.of_pile, piles))

    def of_move(self, piles: Piles, move: Move) -> float:
        source, index, target = move
        if source == HOME:
            return self.of_adding(index, piles[target])
        return self._shift(piles[source], index, None if target == HOME else piles[target])

    def of_adding(self, card: int, pile: bytes) -> float:
        return self.of_pile(pile + bytes([card])) - self.of_pile(pile)

    def _of_shift(self, source: bytes, index: int, target: bytes | None) -> float:
        change = self.of_pile(left_behind(source, index)) - self.of_pile(source)
        if target is not None:
            change += self.of_pile(target + source[index:]) - self.of_pile(target)
        return change

    def _of_pile(self, pile: bytes) -> float:
        if not pile:
            return 0
        in_pile, face_down, out_of_order, bad_footing, burying, depth = self.weights
        total = in_pile * len(pile) + bad_footing * (pile[0] & RANK_BITS != KING)
        lowest = RANK_BITS
        fitting: tuple[int, ...] = (pile[0] % DOWN,)
        for card in pile:
            if card >= DOWN:
                total += face_down
                card -= DOWN
            if card not in fitting:
                total += out_of_order
            if card & RANK_BITS > lowest:
                total += burying + depth * ((card & RANK_BITS) - lowest)
            else:
                lowest = card & RANK_BITS
            fitting = TAKES[card]
        return total
