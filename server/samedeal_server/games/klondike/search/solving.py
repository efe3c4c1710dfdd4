"""Decides a Klondike board within a budget of positions."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from samedeal_server.games.klondike.rules import Klondike
from samedeal_server.games.klondike.search.card_sets import ALL
from samedeal_server.games.klondike.search.exploring import Node, explore
from samedeal_server.games.klondike.search.folded import Table
from samedeal_server.games.klondike.search.shortening import in_drawing_order, without_detours
from samedeal_server.games.klondike.search.spelling import spelled
from samedeal_server.games.strategy import Report, Solution

_REPORT_EVERY = 1000
_HEAD_START = 1000  # positions, enough to win most deals


def solve(board: Klondike, budget: int, report: Report) -> Solution:
    table = Table(board)
    nodes = explore(table) if board.draws == 1 else _unless_lost_drawing_one(board, explore(table))
    for spent, node in enumerate(nodes):
        if node and node.position.home == ALL:
            steps = without_detours(table, node.line())
            if board.draws == 1:
                steps = in_drawing_order(table, steps, len(board.waste))
            return Solution(True, tuple(spelled(board, steps)))
        if spent >= budget:
            return Solution(None, ())
        if report and spent and spent % _REPORT_EVERY == 0:
            report(spent)
    return Solution(False, ())


def _unless_lost_drawing_one(board: Klondike, nodes: Iterator[Node]) -> Iterator[Node | None]:
    """`nodes`, cut short if even drawing one cannot win, which takes far fewer positions to prove.

    The two searches take turns, and None stands for a position of the other one.
    """
    yield from islice(nodes, _HEAD_START)
    for node, easier in zip(nodes, explore(Table(replace(board, draws=1))), strict=False):
        yield from (node, None)
        if easier.position.home == ALL:
            yield from nodes
