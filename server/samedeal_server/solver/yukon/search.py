"""Best-first search of Yukon positions, and the restarts that turn it into a solver."""

from collections.abc import Iterable, Iterator
from heapq import heappop, heappush
from itertools import count
from random import Random
from typing import NamedTuple

from samedeal_server.solver.yukon.cost import cost, pile_cost
from samedeal_server.solver.yukon.position import HOME, Move, Position, left_behind

_RESTART_NODES = 1000
_RESTART_NOISE = 8


class Node(NamedTuple):
    position: Position
    cost: int
    parent: "Node | None" = None
    move: Move = (HOME, 0, HOME)  # from the parent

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
                price = node.cost + _cost_of(move, piles) + noise * random()
                heappush(frontier, (price, next(order), node, move))
        while True:
            if not frontier:
                return
            _, _, parent, move = heappop(frontier)
            position = parent.position.play(move)
            if (key := position.key) not in seen:
                break
        seen.add(key)
        node = Node(position, parent.cost + _cost_of(move, parent.position.piles), parent, move)


def winning_line(start: Position, budget: int) -> tuple[bool | None, list[Move]]:
    """Whether `start` can be won, and how. None if `budget` nodes did not settle it."""
    chance, thorough = Random(0), False
    for attempt in count(1):
        # Mostly short tries, as a search that goes wrong early seldom recovers: 1, 2, 1, 4, 1, ...
        allowed = budget if thorough else min(budget, _RESTART_NODES * (attempt & -attempt))
        nodes = explore(start, chance, _RESTART_NOISE, thorough=thorough)
        for spent, node in enumerate(nodes, 1):
            if node.cost == 0:
                return True, node.line()
            if spent >= allowed:
                break
        else:
            if thorough:
                return False, []
            thorough = True  # the short cuts lead nowhere, which proves nothing yet
        budget -= spent
        if budget <= 0:
            break
    return None, []


def _cost_of(move: Move, piles: tuple[bytes, ...]) -> int:
    source, index, target = move
    if source == HOME:
        change, group = 0, bytes([index])
    else:
        pile = piles[source]
        change, group = pile_cost(left_behind(pile, index)) - pile_cost(pile), pile[index:]
    if target != HOME:
        change += pile_cost(piles[target] + group) - pile_cost(piles[target])
    return change
