"""Pyramid played well: a search that knows every card, and plans that do not."""

from collections.abc import Iterator, Mapping
from itertools import chain

from samedeal_protocol.boards import PilesView
from samedeal_protocol.races import BotLevel
from samedeal_server.games.cards import RANK
from samedeal_server.games.piles.packed import RANK_BITS, UNKNOWN
from samedeal_server.games.piles.talon import drawn_in, remembered
from samedeal_server.games.pyramid.position import DRAW_ONCE, Position
from samedeal_server.games.pyramid.rules import SLOTS, Pyramid
from samedeal_server.games.pyramid.search import nodes
from samedeal_server.games.search.best_first import settle
from samedeal_server.games.search.planning import Planner, Sight
from samedeal_server.games.search.position import Move
from samedeal_server.games.strategy import Report, Solution

_SIGHTS: Mapping[BotLevel, Sight] = {
    "beginner": Sight(nodes=3, noise=30),
    "regular": Sight(nodes=30, noise=8, compares=5),
    "expert": Sight(nodes=200, noise=1, compares=100),
}
_PACE_MS: Mapping[BotLevel, int] = {"beginner": 2600, "regular": 1700, "expert": 1100}


class PyramidStrategy(Planner[Pyramid, PilesView, Position]):
    pace_ms = _PACE_MS
    sights = _SIGHTS
    hint_sight = Sight(nodes=500, noise=0, compares=300)
    blind_sight = Sight(nodes=10, noise=15)

    def search(self, board: Pyramid, budget: int, report: Report) -> Solution:
        start = Position.of_board(board)
        return settle(start, nodes(start), budget, report)

    def recall(self, views: Iterator[PilesView]) -> Iterator[Position]:
        """No position can come again."""
        now = next(views)
        slots = [now.named[f"p{slot}"].up for slot in range(SLOTS)]
        layout = bytes(RANK[up[0]] if up else 0 for up in slots)
        cleared = sum(1 << slot for slot, up in enumerate(slots) if not up)
        talon = bytes(card & RANK_BITS for card in remembered(chain([now], views)))
        yield Position(layout, cleared, talon, drawn_in(now), now.redeals or 0)

    def last_resort(self, position: Position) -> list[Move]:
        return [DRAW_ONCE] if UNKNOWN in position.talon else position.moves(thorough=True)[:1]
