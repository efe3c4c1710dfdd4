"""FreeCell: where its cards lie."""

from samedeal_client.terminal.games.family import Family
from samedeal_client.terminal.table.canvas import Spot
from samedeal_client.terminal.table.named_piles import numbered, suit_foundations, top
from samedeal_client.terminal.table.pile_layout import PileLayout, Place
from samedeal_client.terminal.table.piles import PILE_KEYS, PileBoard
from samedeal_protocol.boards import PilesView


class FreeCellBoard(PileBoard[PilesView]):
    letters = "fx"

    def lay_out(self, view: PilesView) -> PileLayout:
        cells = {
            Spot("cell", i): Place(i, top(cell), "·") for i, cell in enumerate(numbered(view, "c"))
        }
        return PileLayout(numbered(view, "t"), cells | suit_foundations(view, len(cells)))

    def press(self, key: str) -> str | None:
        return self.send_to("cell") if key == "x" else super().press(key)


FAMILY = Family(
    title="FreeCell",
    picture=("□□□□▀▀▀▀", "████▀▀▀▀"),
    view=PilesView,
    board=FreeCellBoard,
    rule=(
        "Move every card to the foundations, Ace to King in suit. Piles build down in alternate "
        "colours. A cell holds any one card; empty cells and piles let longer runs move."
    ),
    keys={
        **PILE_KEYS,
        "F, X": "send the top card to a foundation, to a cell",
        "C": "collect all that can safely go to the foundations",
    },
    collects=True,
)
