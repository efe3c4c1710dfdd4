"""Spider played well: a beam search that knows every card, and plans that do not."""

from collections.abc import Iterator, Mapping
from itertools import takewhile

from samedeal_protocol.boards import PilesView
from samedeal_protocol.races import BotLevel
from samedeal_server.games.search.best_first import settle
from samedeal_server.games.search.planning import Planner, Sight
from samedeal_server.games.search.position import Move
from samedeal_server.games.spider.beam import beams
from samedeal_server.games.spider.costs import BLIND_IN_FOUR_SUITS, USUAL
from samedeal_server.games.spider.position import Position
from samedeal_server.games.spider.rules import Spider
from samedeal_server.games.strategy import Budgets, Report, Solution

_SIGHTS: Mapping[BotLevel, Sight] = {
    "beginner": Sight(nodes=25, noise=10, compares=4),
    "regular": Sight(nodes=80, noise=5, compares=15),
    "expert": Sight(nodes=300, noise=2, compares=60),
}
_FOUR_SUIT_SIGHTS: Mapping[BotLevel, Sight] = {
    "beginner": _SIGHTS["beginner"],
    "regular": Sight(nodes=200, noise=3, compares=60),
    "expert": Sight(nodes=1000, noise=2, compares=300),
}
_PACE_MS: Mapping[BotLevel, int] = {"beginner": 4500, "regular": 3200, "expert": 2100}


class SpiderStrategy(Planner[Spider, PilesView, Position]):
    pace_ms = _PACE_MS
    sights = _SIGHTS
    hint_sight = Sight(nodes=600, noise=0, compares=60)
    blind_sight = Sight(nodes=12, noise=8)
    blind_costs = USUAL

    def budgets(self, board: Spider) -> Budgets:
        return Budgets(full=80_000, quick=9000)

    def search(self, board: Spider, budget: int, report: Report) -> Solution:
        start = Position.of_board(board)
        return settle(start, beams(start), budget, report)

    def recall(self, views: Iterator[PilesView]) -> Iterator[Position]:
        yield Position.of_view(now := next(views), self.blind_costs)
        for view in takewhile(lambda old: _left(old) == _left(now), views):
            yield Position.of_view(view, self.blind_costs)

    def last_resort(self, position: Position) -> list[Move]:
        return position.to_deal()


class FourSuitStrategy(SpiderStrategy):
    """Four suits are hardly ever won blind without looking further ahead."""

    sights = _FOUR_SUIT_SIGHTS
    blind_costs = BLIND_IN_FOUR_SUITS


def _left(view: PilesView) -> tuple[int, int]:
    """The cards face down, and those not yet taken off. Neither count ever grows."""
    piles = [pile for name, pile in view.named.items() if name[0] != "f"]
    return sum(pile.down for pile in piles), sum(pile.down + len(pile.up) for pile in piles)
