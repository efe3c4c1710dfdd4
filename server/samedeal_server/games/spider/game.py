"""Spider as a `Game`: how it is dealt and shown, and when it is stuck."""

from collections.abc import Sequence
from dataclasses import dataclass

from samedeal_protocol.boards import Fits, PilesView
from samedeal_server.games.cards import RANKS, SUITS, Card
from samedeal_server.games.fits import fits_of
from samedeal_server.games.game import Quickest, Scale
from samedeal_server.games.piles.dead_ends import plainly_leads_nowhere
from samedeal_server.games.piles.game import PileGame
from samedeal_server.games.piles.layout import Layout
from samedeal_server.games.piles.pile import EMPTY
from samedeal_server.games.piles.view import change, outline, view
from samedeal_server.games.spider.reachable import may_gain
from samedeal_server.games.spider.rules import DEALT_DOWN, FITS, PILES, STOCK, Spider
from samedeal_server.games.strategy import Strategy


@dataclass(frozen=True)
class SpiderGame(PileGame[Spider, PilesView]):
    suits: str  # of the eight runs, in the order that the shuffle starts from
    scale: Scale

    family = "spider"
    board_type = Spider
    quickest = Quickest(opening_ms=55, later_ms=70)  # blind taps often join cards
    goal = 104 + DEALT_DOWN
    layout = Layout(down=(5,) * 4 + (4,) * 6, up=(1,) * PILES, stock=50)

    view = staticmethod(view)
    change = staticmethod(change)

    @staticmethod
    def shape(board: Spider) -> list[int]:
        return [*outline(board.piles[:PILES]), len(board.piles[STOCK].down), board.runs_off]

    @staticmethod
    def stuck(board: Spider) -> bool:
        # With an empty pile there are too many positions to visit.
        if board.piles[STOCK].down or EMPTY in board.piles[:PILES]:
            return False
        return not may_gain(board.piles[:PILES]) or plainly_leads_nowhere(board)

    @property
    def pack(self) -> tuple[Card, ...]:
        return tuple(rank + suit for suit in self.suits for rank in RANKS)

    def board(self, cards: Sequence[Card]) -> Spider:
        return Spider((*self.layout.piles(cards), self.layout.stock_of(cards), *[EMPTY] * 8))

    def fits(self) -> Fits:
        more = {"run_suits": {suit: [suit] for suit in SUITS}, "draws": PILES}
        return fits_of(FITS, empty=[*RANKS]).model_copy(update=more)

    def strategy(self) -> Strategy[Spider, PilesView]:
        from samedeal_server.games.spider.strategy import FourSuitStrategy, SpiderStrategy

        return FourSuitStrategy(self) if {*self.suits} == {*SUITS} else SpiderStrategy(self)
