"""Yukon, in any size: where its cards lie."""

from samedeal_client.terminal.games.family import Family
from samedeal_client.terminal.table.canvas import Spot
from samedeal_client.terminal.table.pile_layout import PileLayout, Place
from samedeal_client.terminal.table.piles import PileBoard
from samedeal_client.terminal.words import pip
from samedeal_protocol.boards import YukonView

_SUITS = "CDHS"


class YukonBoard(PileBoard[YukonView]):
    asks = True  # two places for a card are seldom as good as each other

    def lay_out(self, view: YukonView) -> PileLayout:
        count = len(view.foundations)
        first = len(view.piles) - count  # the foundations stand to the right
        places = {
            Spot("foundation", i): Place(first + i, card, pip(_SUITS[i * 4 // count]))
            for i, card in enumerate(view.foundations)
        }
        return PileLayout(view.piles, places)


FAMILY = Family(
    title="Yukon",
    picture=("▀ █ █ █ █", "    ▀ █ █"),
    view=YukonView,
    board=YukonBoard,
    rule="Build down in alternate colours; any face-up card moves.",
    keys={
        "A 2-9 T J Q K": "go to the next card of that rank",
        "F": "send the pile's top card to a foundation",
        "C": "collect all that can safely go to the foundations",
    },
    collects=True,
)
