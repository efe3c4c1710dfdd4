"""Who should race whom: the longest waiting first, each with the nearest rating in reach."""

from collections.abc import Iterator

from samedeal_server.store.tickets import Ticket

_REACH = 150  # points of rating
_REACH_PER_SECOND = 100


def pairs(tickets: list[Ticket], now: int) -> Iterator[tuple[Ticket, Ticket]]:
    """Every process gets the same answer from the same tickets."""
    waiting = sorted(tickets, key=lambda each: (not each.let_down, each.since, each.player))
    while waiting:
        first = waiting.pop(0)
        reach = _REACH + _REACH_PER_SECOND * max(0, now - first.since) // 1000
        gaps = [
            (abs(other.rating - first.rating), i)
            for i, other in enumerate(waiting)
            if other.variant == first.variant
        ]
        if gaps and (nearest := min(gaps))[0] <= reach:
            yield first, waiting.pop(nearest[1])
