"""FreeCell as a `Game`: how it is dealt and shown, and when it is stuck."""

from collections.abc import Sequence
from dataclasses import dataclass

from samedeal_protocol.boards import Fits, PilesView
from samedeal_server.games.cards import DECK, RANKS, Card
from samedeal_server.games.fits import fits_of
from samedeal_server.games.freecell.numbered import NUMBERS, numbered_game
from samedeal_server.games.freecell.pasted import read_board
from samedeal_server.games.freecell.rules import HOME, PILES, FreeCell
from samedeal_server.games.game import Quickest, Scale
from samedeal_server.games.piles.dead_ends import plainly_leads_nowhere
from samedeal_server.games.piles.game import PileGame
from samedeal_server.games.piles.layout import Layout
from samedeal_server.games.piles.pile import EMPTY, FITS
from samedeal_server.games.piles.view import change, outline, view
from samedeal_server.games.strategy import Strategy


@dataclass(frozen=True)
class FreeCellGame(PileGame[FreeCell, PilesView]):
    scale: Scale

    family = "freecell"
    board_type = FreeCell
    quickest = Quickest(opening_ms=450, later_ms=420)
    pack = DECK
    goal = 52
    layout = Layout(down=(0,) * PILES, up=(7, 7, 7, 7, 6, 6, 6, 6))

    view = staticmethod(view)
    change = staticmethod(change)

    @staticmethod
    def shape(board: FreeCell) -> list[int]:
        return [*outline(board.piles[:PILES]), 4 - board.free_cells, board.progress]

    @staticmethod
    def stuck(board: FreeCell) -> bool:
        # With an empty cell or pile there are too many positions to visit.
        return EMPTY not in board.piles[:HOME] and plainly_leads_nowhere(board)

    def shuffled(self, name: str, seed: int) -> list[Card]:
        return numbered_game(seed) if seed in NUMBERS else super().shuffled(name, seed)

    def board(self, cards: Sequence[Card]) -> FreeCell:
        return FreeCell((*self.layout.piles(cards), *[EMPTY] * 8))

    def read_text(self, text: str) -> FreeCell | None:
        return read_board(text)

    def fits(self) -> Fits:
        fits = fits_of(FITS, empty=[*RANKS])
        return fits.model_copy(update={"run_suits": fits.suits})

    def strategy(self) -> Strategy[FreeCell, PilesView]:
        from samedeal_server.games.freecell.strategy import FreeCellStrategy

        return FreeCellStrategy(self)
