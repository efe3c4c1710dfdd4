"""Decides a Klondike board within a budget of positions."""

from collections.abc import Iterator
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
_EASIER_GAMES = (0, 6, 12)  # by how many of the talon's cards have to be drawn to


def solve(board: Klondike, budget: int, report: Report) -> Solution:
    table = Table(board)
    for spent, node in enumerate(_unless_easier_is_lost(board, table)):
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


def _unless_easier_is_lost(board: Klondike, table: Table) -> Iterator[Node | None]:
    """The table's nodes, cut short if an easier game is lost, which takes far fewer to prove.

    The two searches take turns, and None stands for a position of the easier game.
    """
    nodes = explore(table)
    yield from islice(nodes, _HEAD_START)
    for in_turn in _EASIER_GAMES:
        easier = Table(board, in_turn)
        if easier.at_hand == table.at_hand:
            break
        for other, node in zip(explore(easier), nodes, strict=False):
            yield from (node, None)
            if other.position.home == ALL:
                break
        else:
            return
    yield from nodes
