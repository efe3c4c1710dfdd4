"""Visits every folded position that can follow from a table's start, the most promising first."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count
from math import log2
from typing import NamedTuple

from samedeal_server.games.klondike.search.card_sets import Cards, each
from samedeal_server.games.klondike.search.folded import Folded, Step, Table
from samedeal_server.games.klondike.search.moves import Move, moves, safe_card

# Costs. Tune them on seeds that the benchmark leaves out.
_PILE, _FACE_DOWN, _BURYING = 3, 10, 4
_TRIED = 30  # for each doubling of the positions tried in a stage
_FIRST_TRIES = 12  # count as the first doubling
_HOME = -2
# A card in the talon keeps a choice open at first. In a cheap stage it is only in the way.
_CHEAP_STAGE, _IN_TALON_EARLY, _IN_TALON_LATE = 140, -1, 2


class Node(NamedTuple):
    position: Folded
    parent: "Node | None"
    steps: Move  # from the parent

    def line(self) -> list[Step]:
        return [*(self.parent.line() if self.parent else ()), *self.steps]


@dataclass(slots=True)
class _Stage:
    """The positions that have the same bases, and so the same cards still to turn."""

    bases: Cards
    cost: int
    tried: int = 0
    untried: list[tuple[int, int, Node]] = field(default_factory=list)

    @property
    def turn(self) -> tuple[float, Cards]:
        """It grows, or a stage that looks good and leads nowhere would use the whole budget."""
        return self.cost + _TRIED * log2(1 + self.tried / _FIRST_TRIES), self.bases


class _Frontier:
    """The positions still to try: the cheapest one of the stage whose turn it is comes first."""

    def __init__(self, table: Table) -> None:
        self._pile_costs = _pile_costs(table)
        self._stages: dict[Cards, _Stage] = {}
        self._turns: list[tuple[float, Cards]] = []
        self._newest_first = count(0, -1)

    def add(self, node: Node) -> None:
        bases, _, home, talon, _ = node.position
        if not (stage := self._stages.get(bases)):
            cost = sum([self._pile_costs[base] for base in each(bases)])
            stage = self._stages[bases] = _Stage(bases, cost)
        if not stage.untried:
            heappush(self._turns, stage.turn)
        in_talon = _IN_TALON_EARLY if stage.cost > _CHEAP_STAGE else _IN_TALON_LATE
        cost = _HOME * home.bit_count() + in_talon * talon.bit_count()
        heappush(stage.untried, (cost, next(self._newest_first), node))

    def take(self) -> Node | None:
        if not self._turns:
            return None
        stage = self._stages[heappop(self._turns)[1]]
        stage.tried += 1
        _, _, node = heappop(stage.untried)
        if stage.untried:
            heappush(self._turns, stage.turn)
        return node


def explore(table: Table) -> Iterator[Node]:
    """Each position once. If they run out before a win, there is none."""
    frontier, start = _Frontier(table), _after(table, table.start, None, ())
    reached: dict[tuple[Cards, Cards, Cards], Cards] = {}
    yield start
    frontier.add(start)
    while parent := frontier.take():
        for move in moves(table, parent.position):
            node = _after(table, parent.position, parent, move)
            bases, _, home, talon, reach = node.position
            # The same cards again offer nothing new, unless drawing now reaches another.
            before = reached.get(key := (bases, home, talon))
            if before is None or reach & ~before:
                reached[key] = reach | (before or 0)
                yield node
                frontier.add(node)


def _after(table: Table, position: Folded, parent: Node | None, move: Move) -> Node:
    """Play a move, and then send home every card that is safe."""
    for card, goes_home in move:
        position = table.play(position, card, goes_home)
    while card := safe_card(table, position):
        position, move = table.play(position, card, True), (*move, (card, True))
    return Node(position, parent, move)


def _pile_costs(table: Table) -> dict[Cards, int]:
    """What a pile costs while each card is its base."""
    costs = dict.fromkeys(each(table.bottoms), _PILE)
    least = {card: card for card in costs}
    for card, below in table.beneath.items():
        costs[card] = costs[below] + _FACE_DOWN + _BURYING * (card > least[below])
        least[card] = min(card, least[below])
    return costs
