"""FreeCell played well. No card is hidden, so players differ only in how far they look."""

from collections.abc import Iterator, Mapping
from itertools import takewhile

from samedeal_protocol.boards import PilesView
from samedeal_protocol.races import BotLevel
from samedeal_server.games.freecell.position import Position
from samedeal_server.games.freecell.rules import FreeCell
from samedeal_server.games.freecell.search import nodes
from samedeal_server.games.search.best_first import settle
from samedeal_server.games.search.planning import Planner, Sight
from samedeal_server.games.strategy import Budgets, Report, Solution

_SIGHTS: Mapping[BotLevel, Sight] = {
    "beginner": Sight(nodes=50, noise=9, compares=5),
    "regular": Sight(nodes=100, noise=5, compares=15),
    "expert": Sight(nodes=500, noise=2, compares=100),
}
_PACE_MS: Mapping[BotLevel, int] = {"beginner": 5500, "regular": 3800, "expert": 2400}


class FreeCellStrategy(Planner[FreeCell, PilesView, Position]):
    pace_ms = _PACE_MS
    sights = _SIGHTS
    hint_sight = Sight(nodes=4000, noise=0, compares=4000)  # mostly far enough to see a win
    blind_sight = Sight(nodes=100, noise=6, compares=8)
    collects = True

    def budgets(self, board: FreeCell) -> Budgets:
        return Budgets(full=80_000)  # proving game 11982 lost takes about 62,000

    def search(self, board: FreeCell, budget: int, report: Report) -> Solution:
        start = Position.of_view(self.game.view(board))
        return settle(start, nodes(start), budget, report)

    def recall(self, views: Iterator[PilesView]) -> Iterator[Position]:
        positions = map(Position.of_view, views)
        yield (now := next(positions))
        yield from takewhile(lambda old: old.home == now.home, positions)
