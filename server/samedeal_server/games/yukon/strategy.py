"""Yukon played well: one best-first search, run with every card known or blind."""

from collections.abc import Iterator, Mapping
from itertools import islice, takewhile
from random import Random

from samedeal_protocol.boards import YukonView
from samedeal_protocol.races import BotLevel
from samedeal_server.games.game import COLLECT
from samedeal_server.games.piles.packed import notation
from samedeal_server.games.search.best_first import settle
from samedeal_server.games.search.planning import Sight, plan
from samedeal_server.games.strategy import Report, Solution, Strategy
from samedeal_server.games.yukon.blind import best_move
from samedeal_server.games.yukon.position import Position
from samedeal_server.games.yukon.rules import Yukon
from samedeal_server.games.yukon.search import nodes

_SIGHTS: dict[BotLevel, Sight] = {
    "beginner": Sight(nodes=10, noise=30),
    "regular": Sight(nodes=60, noise=12),
    "expert": Sight(nodes=300, noise=4),
}
_PACE_MS: Mapping[BotLevel, int] = {"beginner": 6000, "regular": 4000, "expert": 2500}
_BLIND_SIGHT = Sight(nodes=20, noise=6)  # noisy, so that the games that label a deal differ
_REMEMBERED = 400  # views; more than the moves of a whole game that follow its last turned card


class YukonStrategy(Strategy[Yukon, YukonView]):
    pace_ms = _PACE_MS

    def search(self, board: Yukon, budget: int, report: Report) -> Solution:
        start = Position.of_board(board)
        return settle(start, nodes(start), budget, report)

    def hint(self, views: Iterator[YukonView]) -> str | None:
        views = islice(views, _REMEMBERED)
        now = next(views)
        # No move turns a card back down, so nothing from before the last turned card can recur.
        return best_move(now, list(takewhile(lambda old: _down(old) == _down(now), views)))

    def bot_moves(
        self, views: Iterator[YukonView], level: BotLevel, chance: Random, *, retrying: bool
    ) -> list[str]:
        position = Position.of_view(next(views))
        if position.safe_move():
            return [COLLECT]
        return [notation(move) for move in plan(position, _SIGHTS[level], chance)]

    def wins_blind(self, board: Yukon, chance: Random) -> bool:
        position = Position.of_board(board)
        while line := plan(position.hidden(), _BLIND_SIGHT, chance):
            for move in line:
                position = position.play(move)
        return position.won


def _down(view: YukonView) -> list[int]:
    return [pile.down for pile in view.piles]
