"""How far a Yukon position looks from a win. Every foundation move lowers it, and a win is 0."""

from functools import lru_cache

from samedeal_server.games.yukon.position import (
    DOWN,
    HOME,
    RANK_BITS,
    TAKES,
    Move,
    Position,
    left_behind,
)

# What each card adds. The weights were tuned on seeds above 1000, which the benchmark leaves out.
_IN_TABLEAU = 4
_FACE_DOWN = 14
_BREAK = 8  # not built on the card beneath
_BAD_FOOTING = 16  # at the bottom of a pile, and no King
_BURYING = 1  # somewhere above a lower rank

_KING = 13
_CACHED = 1 << 14


def cost(position: Position) -> int:
    return sum(map(_pile_cost, position.piles))


def move_cost(piles: tuple[bytes, ...], move: Move) -> int:
    """What a move adds to the cost, found without playing it."""
    source, index, target = move
    if source == HOME:
        return _shift_cost(bytes([index]), 0, piles[target]) + _pile_cost(bytes([index]))
    return _shift_cost(piles[source], index, None if target == HOME else piles[target])


# A move changes two piles, so most of the next position's moves have been priced already.
@lru_cache(_CACHED)
def _shift_cost(source: bytes, index: int, target: bytes | None) -> int:
    change = _pile_cost(left_behind(source, index)) - _pile_cost(source)
    if target is not None:
        change += _pile_cost(target + source[index:]) - _pile_cost(target)
    return change


@lru_cache(_CACHED)
def _pile_cost(pile: bytes) -> int:
    if not pile:
        return 0
    total = _IN_TABLEAU * len(pile) + _BAD_FOOTING * (pile[0] & RANK_BITS != _KING)
    lowest = RANK_BITS
    fitting: tuple[int, ...] = (pile[0] % DOWN,)
    for card in pile:
        if card >= DOWN:
            total += _FACE_DOWN
            card -= DOWN
        if card not in fitting:
            total += _BREAK
        if card & RANK_BITS > lowest:
            total += _BURYING
        else:
            lowest = card & RANK_BITS
        fitting = TAKES[card]
    return total
