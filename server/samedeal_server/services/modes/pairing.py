"""Who should race whom: the longest waiting first, each with the nearest rating in reach."""

from bisect import bisect_left
from collections import defaultdict, deque
from collections.abc import Iterator

from samedeal_server.store.races.tickets import Ticket

_REACH = 150  # points of rating
_REACH_PER_SECOND = 100


class _Pool:
    """Players who may be paired with each other: their positions in the queue, by rating."""

    def __init__(self) -> None:
        self._turns: dict[int, deque[int]] = {}
        self._ratings: list[int] = []  # in order; there are at most a few thousand

    def add(self, rating: int, turn: int) -> None:
        if rating not in self._turns:
            self._ratings.insert(bisect_left(self._ratings, rating), rating)
        self._turns.setdefault(rating, deque()).append(turn)

    def put_back(self, rating: int, turn: int) -> None:
        self.add(rating, turn)
        self._turns[rating].rotate()

    def take_nearest(self, rating: int, reach: int) -> int | None:
        i = bisect_left(self._ratings, rating)
        neighbours = self._ratings[max(0, i - 1) : i + 1]
        in_reach = [each for each in neighbours if abs(each - rating) <= reach]
        if not in_reach:
            return None
        nearest = min(in_reach, key=lambda each: (abs(each - rating), self._turns[each][0]))
        turn = self._turns[nearest].popleft()
        if not self._turns[nearest]:
            del self._turns[nearest], self._ratings[bisect_left(self._ratings, nearest)]
        return turn


def pairs(tickets: list[Ticket], now: int) -> list[tuple[Ticket, Ticket]]:
    """Pair people with people and machines with machines, the same way on every process."""
    queue = sorted(tickets, key=lambda each: (not each.let_down, each.since, each.player))
    people = [each for each in queue if not each.machine]
    machines = [each for each in queue if each.machine]
    return [*_pairs(people, now), *_pairs(machines, now)]


def _pairs(queue: list[Ticket], now: int) -> Iterator[tuple[Ticket, Ticket]]:
    pools: dict[str, _Pool] = defaultdict(_Pool)
    for turn, ticket in enumerate(queue):
        pools[ticket.variant].add(ticket.rating, turn)
    paired: set[int] = set()
    for turn, first in enumerate(queue):
        if turn not in paired:
            pool = pools[first.variant]
            pool.take_nearest(first.rating, 0)  # themselves, being the earliest that is left
            reach = _REACH + _REACH_PER_SECOND * max(0, now - first.since) // 1000
            if (other := _take_rival(pool, queue, first, reach)) is not None:
                paired.add(other)
                yield first, queue[other]


def _take_rival(pool: _Pool, queue: list[Ticket], first: Ticket, reach: int) -> int | None:
    """The nearest rating within reach, skipping blocked players. A block costs one extra step."""
    avoid, passed = set(first.avoid), []
    while (turn := pool.take_nearest(first.rating, reach)) is not None:
        if queue[turn].player not in avoid:
            break
        passed.append(turn)
    for each in reversed(passed):
        pool.put_back(queue[each].rating, each)
    return turn
