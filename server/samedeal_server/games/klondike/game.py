"""Klondike as a `Game`: how it is dealt and shown, and when it is stuck."""

from collections.abc import Sequence
from dataclasses import dataclass

from samedeal_protocol.boards import Fits, PilesView
from samedeal_server.games.cards import DECK, Card
from samedeal_server.games.fits import fits_of
from samedeal_server.games.game import Quickest, Scale
from samedeal_server.games.klondike.rules import DEALT_DOWN, HOME, PILES, STOCK, Klondike
from samedeal_server.games.piles.foundations import cards_home, wanted
from samedeal_server.games.piles.game import PileGame
from samedeal_server.games.piles.layout import Layout
from samedeal_server.games.piles.pile import EMPTY, FITS
from samedeal_server.games.piles.reachable import may_gain
from samedeal_server.games.piles.view import change, outline, view
from samedeal_server.games.strategy import Strategy


@dataclass(frozen=True)
class KlondikeGame(PileGame[Klondike, PilesView]):
    draws: int
    scale: Scale

    family = "klondike"
    board_type = Klondike
    quickest = Quickest(opening_ms=170, later_ms=230)  # a few moves can turn many cards
    pack = DECK
    goal = 52 + DEALT_DOWN
    layout = Layout(down=(*range(PILES),), up=(1,) * PILES, stock=24)

    view = staticmethod(view)
    change = staticmethod(change)

    @staticmethod
    def shape(board: Klondike) -> list[int]:
        piles = board.piles
        rest = len(piles[STOCK].down), len(board.waste), cards_home(piles[HOME:])
        return [*outline(piles[:PILES]), *rest]

    @staticmethod
    def stuck(board: Klondike) -> bool:
        stock, waste, draws = board.piles[STOCK].down[::-1], board.waste, board.draws
        if (stock and not board.turned_over) or board.won:
            return False
        # The cards that drawing brings to the top: now, in the rest of this pass, and in the next.
        every = waste + stock
        spare = {*waste[-1:], *stock[draws - 1 :: draws], *every[draws - 1 :: draws], *every[-1:]}
        tops = [up[-1] if up else None for _, up in board.piles[HOME:]]
        return not may_gain(board.piles[:PILES], tops, wanted(board.piles[HOME:]), spare)

    def board(self, cards: Sequence[Card]) -> Klondike:
        piles = (*self.layout.piles(cards), self.layout.stock_of(cards), *[EMPTY] * 5)
        return Klondike(piles, self.draws)

    def fits(self) -> Fits:
        return fits_of(FITS, empty=["K"]).model_copy(update={"draws": self.draws})

    def strategy(self) -> Strategy[Klondike, PilesView]:
        from samedeal_server.games.klondike.strategy import KlondikeStrategy

        return KlondikeStrategy(self)
