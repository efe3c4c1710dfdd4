"""Klondike played well: a full search with every card known, and short ones when blind."""

from collections.abc import Iterator, Mapping
from itertools import chain, takewhile, tee

from samedeal_protocol.boards import PilesView
from samedeal_protocol.races import BotLevel
from samedeal_server.games.klondike.game import KlondikeGame
from samedeal_server.games.klondike.position import DRAW_ONCE, Position
from samedeal_server.games.klondike.rules import PILES, Klondike
from samedeal_server.games.klondike.search.solving import solve
from samedeal_server.games.piles.packed import UNKNOWN, home_of, seen
from samedeal_server.games.piles.talon import drawn_in, remembered, size_of
from samedeal_server.games.piles.view import foundation_tops
from samedeal_server.games.search.planning import Planner, Sight
from samedeal_server.games.search.position import Move
from samedeal_server.games.strategy import Report, Solution

_SIGHTS: Mapping[BotLevel, Sight] = {
    "beginner": Sight(nodes=4, noise=30),
    "regular": Sight(nodes=30, noise=10),
    "expert": Sight(nodes=200, noise=2, compares=20, patient=True),
}
_PACE_MS: Mapping[BotLevel, int] = {"beginner": 2400, "regular": 1600, "expert": 1000}
_TABLEAU = Klondike.names[:PILES]


class KlondikeStrategy(Planner[Klondike, PilesView, Position]):
    game: KlondikeGame
    pace_ms = _PACE_MS
    sights = _SIGHTS
    hint_sight = Sight(nodes=500, noise=0, compares=100)
    blind_sight = Sight(nodes=20, noise=12)
    collects = True

    def search(self, board: Klondike, budget: int, report: Report) -> Solution:
        return solve(board, budget, report)

    def recall(self, views: Iterator[PilesView]) -> Iterator[Position]:
        views, again = tee(views)
        talon, now = remembered(again), next(views)
        for view in chain([now], takewhile(lambda old: _left(old) == _left(now), views)):
            piles, home = (
                seen(view.named[name] for name in _TABLEAU),
                home_of(foundation_tops(view)),
            )
            yield Position(piles, home, talon, drawn_in(view), self.game.draws)

    def last_resort(self, position: Position) -> list[Move]:
        return [DRAW_ONCE] if UNKNOWN in position.talon else []


def _left(view: PilesView) -> list[int]:
    """The cards in the talon, and those face down in each pile. No such count ever grows."""
    return [size_of(view), *(view.named[name].down for name in _TABLEAU)]
