"""Whether each card of the pyramid can still have a partner of its own."""

from functools import lru_cache

from samedeal_server.games.pyramid.rules import COVER_BITS, SLOTS


def _over(slot: int) -> int:
    """As bits, the slots that must be cleared before this one is free."""
    bits = COVER_BITS[slot]
    for other in range(SLOTS):
        if COVER_BITS[slot] >> other & 1:
            bits |= _over(other)
    return bits


_OVER = [_over(slot) for slot in range(SLOTS)]


@lru_cache(1 << 14)
def most_pairs(low: bytes, high: bytes) -> int:
    """Between the slots of two ranks that add up to 13. No card pairs with one that it buries."""
    if not low:
        return 0
    slot, rest = low[0], low[1:]
    paired = (
        1 + most_pairs(rest, high.replace(bytes([other]), b""))
        for other in high
        if not (_OVER[slot] >> other | _OVER[other] >> slot) & 1
    )
    return max(most_pairs(rest, high), max(paired, default=0))
