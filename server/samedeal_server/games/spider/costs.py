"""How far a pile of Spider looks from a win."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from samedeal_server.games.piles.packed import DOWN, RANK_BITS


class Weights(NamedTuple):
    """What each card in a pile adds. Tune them on seeds that the benchmark leaves out."""

    in_pile: float
    face_down: float
    off_suit: float  # on the next rank up, of another suit
    out_of_order: float
    burying: float  # more, if that is on a lower rank
    footing: float  # at the bottom of a pile
    in_run: float = 0  # for each card beneath it in its run


class Costs:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        # A move changes two piles, so most of the next position has been measured already.
        self.of_pile = lru_cache(1 << 15)(self._of_pile)

    def _of_pile(self, pile: bytes) -> float:
        if not pile:
            return 0
        in_pile, face_down, off_suit, out_of_order, burying, footing, in_run = self.weights
        total, run = footing + in_pile * len(pile), 0
        for below, card in pairwise(pile):
            drop = (below & RANK_BITS) - (card & RANK_BITS)
            if below >= DOWN:
                total += face_down
            if drop != 1:
                total, run = total + out_of_order + burying * (drop < 0), 0
            elif (below - card) % DOWN != 1:
                total, run = total + off_suit, 0
            else:
                run += 1
                total += in_run * run
        return total


USUAL = Costs(Weights(in_pile=1, face_down=10, off_suit=6, out_of_order=12, burying=2, footing=14))
# Without sight of the hidden cards, four suits are won by turning cards and keeping to suit.
BLIND_IN_FOUR_SUITS = Costs(
    Weights(
        in_pile=3.7, face_down=22, off_suit=13, out_of_order=8, burying=0, footing=6, in_run=-0.45
    )
)
