"""Best-first search of positions, and the restarts that turn it into a solver."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count, cycle, islice
from random import Random
from typing import Generic

from samedeal_server.games.search.position import Move, P
from samedeal_server.games.strategy import Report, Solution

_REPORT_EVERY = 1000


@dataclass(slots=True)
class Node(Generic[P]):
    position: P
    cost: float
    parent: "Node[P] | None" = None
    move: Move = (0, 0, 0)  # from the parent

    @property
    def turned_a_card(self) -> bool:
        return self.parent is not None and self.parent.position.turns_a_card(self.move)

    def after(self, moves: Iterable[Move]) -> "Node[P]":
        node = self
        for move in moves:
            position = node.position
            node = Node(position.play(move), node.cost + position.move_cost(move), node, move)
        return node

    def line(self) -> list[Move]:
        node, moves = self, []
        while node.parent is not None:
            moves.append(node.move)
            node = node.parent
        return moves[::-1]


def root(position: P) -> Node[P]:
    return Node(position, position.cost())


def spelled(position: P, line: Iterable[Move]) -> list[str]:
    moves: list[str] = []
    for move in line:
        moves += position.spelled(move)
        position = position.play(move)
    return moves


def explore(
    starts: Sequence[Node[P]],
    chance: Random,
    noise: float,
    *,
    thorough: bool = False,
    avoid: Iterable[P] = (),
) -> Iterator[Node[P]]:
    """`starts`, then the positions that follow, each once, cheapest first give or take `noise`.

    A thorough search leaves none out. Any other plays safe moves at once, and for good.
    """
    seen = {position.key for position in avoid} | {node.position.key for node in starts}
    frontier: list[tuple[float, int, Node[P], Move]] = []
    order, random = count(), chance.random

    def weigh(node: Node[P]) -> None:
        position = node.position
        if not thorough and (safe := position.safe_move()):
            heappush(frontier, (-1, next(order), node, safe))
            return
        # Most moves are never tried, so they are priced here without being played.
        cost, move_cost = node.cost, position.move_cost
        for move in position.moves(thorough=thorough):
            heappush(frontier, (cost + move_cost(move) + noise * random(), next(order), node, move))

    for node in starts:
        yield node
        weigh(node)
    while frontier:
        _, _, parent, move = heappop(frontier)
        position = parent.position.play(move)
        if (key := position.key) not in seen:
            seen.add(key)
            node = Node(position, parent.cost + parent.position.move_cost(move), parent, move)
            yield node
            weigh(node)


def restarts(start: P, shortest: int, noises: Sequence[float]) -> Iterator[Node[P]]:
    """The nodes of one search after another. Ends only when every position has been seen."""
    chance, starts = Random(0), [root(start)]
    for attempt, noise in enumerate(cycle(noises), 1):
        nodes = explore(starts, chance, noise)
        # Mostly short tries, as a search that goes wrong early seldom recovers: 1, 2, 1, 4, 1, ...
        yield from islice(nodes, shortest * (attempt & -attempt))
        if (more := next(nodes, None)) is None:
            break
        yield more
    # The short cuts lead nowhere, which proves nothing yet.
    yield from explore(starts, chance, 0, thorough=True)


def settle(start: P, nodes: Iterable[Node[P]], budget: int, report: Report) -> Solution:
    """The first win among `nodes`, which may end only if there is none to be found."""
    for spent, node in enumerate(nodes):
        if node.position.won:
            return Solution(True, tuple(spelled(start, node.line())))
        if spent >= budget:
            return Solution(None, ())
        if report and spent and spent % _REPORT_EVERY == 0:
            report(spent)
    return Solution(False, ())
