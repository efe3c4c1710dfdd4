"""Yukon as a `Game`: how each size is dealt and shown, and when it is stuck."""

from collections.abc import Sequence
from dataclasses import dataclass

from samedeal_protocol.boards import Fits, YukonView
from samedeal_server.games.cards import DECK, Card
from samedeal_server.games.fits import fits_of
from samedeal_server.games.game import Quickest, Scale
from samedeal_server.games.piles.game import PileGame
from samedeal_server.games.piles.layout import Layout
from samedeal_server.games.piles.pile import FITS
from samedeal_server.games.piles.reachable import may_gain
from samedeal_server.games.strategy import Strategy
from samedeal_server.games.yukon.foundations import MOST_DECKS, foundations_of
from samedeal_server.games.yukon.rules import Yukon
from samedeal_server.games.yukon.view import change, shape, view


@dataclass(frozen=True)
class YukonGame(PileGame[Yukon, YukonView]):
    decks: int
    down: tuple[int, ...]  # cards dealt to each pile
    up: tuple[int, ...]
    scale: Scale

    family = "yukon"
    board_type = Yukon
    quickest = Quickest(opening_ms=330, later_ms=380)

    view = staticmethod(view)
    shape = staticmethod(shape)
    change = staticmethod(change)

    @staticmethod
    def stuck(board: Yukon) -> bool:
        tops, wanted, _, _ = foundations_of(board.foundations)
        return not (may_gain(board.piles, tops, wanted) or board.won)

    def __post_init__(self) -> None:
        if not 1 <= self.decks <= MOST_DECKS:
            raise ValueError(f"Yukon takes 1 to {MOST_DECKS} decks")
        if len(self.down) != len(self.up) or sum(self.down + self.up) != len(self.pack):
            raise ValueError(f"`down` and `up` must share {len(self.pack)} cards among the piles")

    @property
    def pack(self) -> tuple[Card, ...]:
        return DECK * self.decks

    @property
    def goal(self) -> int:
        return 52 * self.decks + sum(self.down)

    @property
    def layout(self) -> Layout:
        return Layout(self.down, self.up)

    def board(self, cards: Sequence[Card]) -> Yukon:
        return Yukon(self.layout.piles(cards), (0,) * 4 * self.decks, sum(self.down))

    def fits(self) -> Fits:
        return fits_of(FITS, empty=["K"])

    def strategy(self) -> Strategy[Yukon, YukonView]:
        from samedeal_server.games.yukon.strategy import YukonStrategy

        return YukonStrategy(self)
