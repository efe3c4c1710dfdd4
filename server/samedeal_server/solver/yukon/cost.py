"""How far a Yukon position looks from a win. Every foundation move lowers it, and a win is 0."""

from functools import lru_cache

from samedeal_server.solver.yukon.position import DOWN, RANK_BITS, TAKES, Position

_FACE_DOWN = 8
_BREAK = 8  # a card that is not built on the one beneath, or a pile that no King begins
_BURYING = 1  # a card somewhere above a lower rank
_IN_TABLEAU = 2
_KING = 13


def cost(position: Position) -> int:
    return sum(map(pile_cost, position.piles))


@lru_cache(maxsize=1 << 15)
def pile_cost(pile: bytes) -> int:
    total = _IN_TABLEAU * len(pile)
    lowest, beneath = RANK_BITS, None
    for card in pile:
        rank = card & RANK_BITS
        if rank > lowest:
            total += _BURYING
        else:
            lowest = rank
        if card >= DOWN:
            total += _FACE_DOWN
            card -= DOWN
        if rank != _KING if beneath is None else card not in TAKES[beneath]:
            total += _BREAK
        beneath = card
    return total
