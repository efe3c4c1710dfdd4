"""Pyramid's search. It skips no win, so running dry is a proof.

It leaves out a position that is lost even with the stock in any order, and one that drawing alone
could reach from another that it has found.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from math import inf

from samedeal_server.games.pyramid.any_order import AnyOrder
from samedeal_server.games.pyramid.position import Position, slots_cost
from samedeal_server.games.search.best_first import Node

_PASS = 80  # what a pass through the stock costs: about as much as seven cards of the pyramid


def nodes(start: Position) -> Iterator[Node[Position]]:
    """Every position that matters, cheapest first."""
    any_order, turn = AnyOrder(start.layout), count()
    fewest = {(start.cleared, start.talon): _passes(start)}  # with which those cards were left
    frontier = [(0.0, next(turn), Node(start, 0))]
    while frontier:
        position = (node := heappop(frontier)[2]).position
        cards = position.cleared, position.talon
        if fewest[cards] < _passes(position) or not any_order.can_clear(*cards):
            continue
        yield node
        for move in position.moves(thorough=True):
            after = position.play(move)
            cards, passes = (after.cleared, after.talon), _passes(after)
            if passes < fewest.get(cards, inf):
                fewest[cards], cost = passes, slots_cost(after.cleared) + _PASS * passes
                heappush(frontier, (cost, next(turn), Node(after, cost, node, move)))


def _passes(position: Position) -> float:
    """A measure of the passes made through the stock, which every draw adds to."""
    return position.drawn / (len(position.talon) + 1) - position.redeals
