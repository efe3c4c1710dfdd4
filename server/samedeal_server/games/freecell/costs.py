"""How far a position looks from a win, to the search that solves FreeCell.

The weights were tuned for few positions and short lines, on games that the benchmark leaves out.
"""

from functools import lru_cache

from samedeal_server.games.piles.packed import KING, RANK_BITS, TAKES

MOVE = 6  # each one made so far
CRAMPED = (13, 5, *[0] * 12)  # by the number of empty cells and piles
UNCOVERS_FOR_HOME = -9  # the card beneath the moved one can go home next
UNCOVERS_FOR_PILE = -6  # or onto a pile

_IN_PILE = 4
_OUT_OF_ORDER = 9
_BURYING_IN_ORDER = 3  # somewhere above a lower rank
_BURYING, _FOR_EACH_RANK_BURIED = 2, 0.6
_FOOTING, _FOR_EACH_RANK_BELOW_KING = 11, 0.5  # at the bottom of a pile
_IN_CELL, _FOR_EACH_RANK_IN_CELL = 10, 0.6

_RANKS = bytes(card & RANK_BITS for card in range(256))


def in_cell(card: int) -> float:
    return _IN_CELL + _FOR_EACH_RANK_IN_CELL * _RANKS[card]


@lru_cache(1 << 14)
def on_pile(run: bytes, pile: bytes) -> float:
    """What a run adds to the cost by lying on a pile."""
    rank, total = _RANKS[run[0]], _IN_PILE * len(run)
    if not pile:
        return total + _FOOTING + _FOR_EACH_RANK_BELOW_KING * (KING - rank)
    buried = max(0, rank - min(pile.translate(_RANKS)))  # by so many ranks
    if run[0] in TAKES[pile[-1]]:
        return total + _BURYING_IN_ORDER * min(buried, len(run))
    if buried:
        total += _BURYING + _BURYING_IN_ORDER * (min(buried, len(run)) - 1)
    return total + _OUT_OF_ORDER + _FOR_EACH_RANK_BURIED * buried
