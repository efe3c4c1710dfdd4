"""Klondike, drawing one or three: where its cards lie."""

from samedeal_client.terminal.games.family import Family
from samedeal_client.terminal.table.named_piles import numbered, suit_foundations, top
from samedeal_client.terminal.table.pile_layout import STOCK, WASTE, PileLayout, Place
from samedeal_client.terminal.table.piles import PILE_KEYS, PileBoard
from samedeal_protocol.boards import PilesView


class KlondikeBoard(PileBoard[PilesView]):
    def lay_out(self, view: PilesView) -> PileLayout:
        stock, waste = view.named["s"], view.named["w"]
        draws = self.game.fits.draws if self.game else None
        places = {
            STOCK: Place(0, None, "↻" if waste.up else "", stock.down),
            WASTE: Place(1, top(waste), fan=waste.up[-(draws or 1) : -1]),
        }
        return PileLayout(numbered(view, "t"), places | suit_foundations(view, 3))


FAMILY = Family(
    title="Klondike",
    picture=("▀▀  ▀▀▀▀", "▀▀▀▜████"),
    view=PilesView,
    board=KlondikeBoard,
    rule=(
        "Move every card to the foundations, Ace to King in suit. Piles build down in alternate "
        "colours, and only a King fills an empty one."
    ),
    keys={
        "D": "draw, or turn the waste over; Enter then plays its top card",
        **PILE_KEYS,
        "F": "send the top card to a foundation",
        "C": "collect all that can safely go to the foundations",
    },
    collects=True,
)
