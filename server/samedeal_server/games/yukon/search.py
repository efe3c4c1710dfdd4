"""Best-first search of Yukon positions, and the restarts that turn it into a solver."""

from collections.abc import Callable, Iterable, Iterator
from heapq import heappop, heappush
from itertools import count, cycle, islice
from random import Random
from typing import NamedTuple

from samedeal_server.games.yukon.cost import cost, move_cost
from samedeal_server.games.yukon.position import HOME, Move, Position

_RESTART_NODES = 600
_RESTART_NOISE = (4, 12, 24)  # in turn
_REPORT_EVERY = 1000


class Node(NamedTuple):
    position: Position
    cost: int
    parent: "Node | None" = None
    move: Move = (HOME, 0, HOME)  # from the parent

    @property
    def turned_a_card(self) -> bool:
        return self.parent is not None and self.parent.position.turns_a_card(self.move)

    def line(self) -> list[Move]:
        node, moves = self, []
        while node.parent is not None:
            moves.append(node.move)
            node = node.parent
        return moves[::-1]


def explore(
    start: Position,
    chance: Random,
    noise: float,
    *,
    thorough: bool = False,
    avoid: Iterable[Position] = (),
) -> Iterator[Node]:
    """The positions that follow from `start`, each once, cheapest first give or take `noise`.

    A thorough search leaves none out. Any other plays safe cards home at once, and for good.
    """
    seen = {position.key for position in (start, *avoid)}
    frontier: list[tuple[float, int, Node, Move]] = []
    order, random = count(), chance.random
    node = Node(start, cost(start))
    while True:
        yield node
        position = node.position
        if not thorough and (safe := position.safe_move()):
            heappush(frontier, (-1, next(order), node, safe))
        else:
            # Most moves are never tried, so they are priced here without being played.
            piles = position.piles
            for move in position.moves(back=thorough):
                price = node.cost + move_cost(piles, move) + noise * random()
                heappush(frontier, (price, next(order), node, move))
        while True:
            if not frontier:
                return
            _, _, parent, move = heappop(frontier)
            position = parent.position.play(move)
            if (key := position.key) not in seen:
                break
        seen.add(key)
        node = Node(position, parent.cost + move_cost(parent.position.piles, move), parent, move)


def winning_line(
    start: Position, budget: int, report: Callable[[int], None] | None = None
) -> tuple[bool | None, list[Move]]:
    """Whether `start` can be won, and how. None if `budget` nodes did not settle it."""
    for spent, node in enumerate(_attempts(start)):
        if node.cost == 0:
            return True, node.line()
        if spent >= budget:
            return None, []
        if report and spent and spent % _REPORT_EVERY == 0:
            report(spent)
    return False, []


def _attempts(start: Position) -> Iterator[Node]:
    """The nodes of one search after another. Ends only when every position has been seen."""
    chance = Random(0)
    for attempt, noise in enumerate(cycle(_RESTART_NOISE), 1):
        nodes = explore(start, chance, noise)
        # Mostly short tries, as a search that goes wrong early seldom recovers: 1, 2, 1, 4, 1, ...
        yield from islice(nodes, _RESTART_NODES * (attempt & -attempt))
        if (more := next(nodes, None)) is None:
            break
        yield more
    # The short cuts lead nowhere, which proves nothing yet.
    yield from explore(start, chance, 0, thorough=True)
