"""Yukon, in any size: where its cards lie, and where its moves start and end."""

import re

from samedeal_client.terminal.games.family import Family
from samedeal_client.terminal.table.canvas import Spot
from samedeal_client.terminal.table.pile_layout import PileLayout, Place
from samedeal_client.terminal.table.piles import PileBoard
from samedeal_client.terminal.words import pip
from samedeal_protocol.boards import YukonView

_MOVE = re.compile(r"(?:t(\d+)(?:\.(\d+))?|f(\w\w))-(?:t(\d+)|f)")
_RANKS, _SUITS = "A23456789TJQK", "CDHS"


class YukonBoard(PileBoard[YukonView]):
    def lay_out(self, view: YukonView) -> PileLayout:
        count = len(view.foundations)
        first = len(view.piles) - count  # the foundations stand to the right
        places = {
            Spot("foundation", i): Place(first + i, card, pip(_SUITS[i * 4 // count]))
            for i, card in enumerate(view.foundations)
        }
        return PileLayout(view.piles, places)

    def ends(self, move: str) -> tuple[Spot, Spot] | None:
        if not (parts := _MOVE.fullmatch(move)):
            return None
        pile, depth, card, target = parts.groups()
        if card:
            source = Spot("foundation", self.view.foundations.index(card))
        else:
            source = Spot("pile", int(pile), int(depth)) if depth else self.layout.top(int(pile))
        return source, self.layout.top(int(target)) if target else self._foundation_for(source)

    def _foundation_for(self, source: Spot) -> Spot:
        card, tops = self.layout.card(source) or "AC", self.view.foundations
        rank, suit = card[0], card[1]
        under = None if rank == "A" else _RANKS[_RANKS.index(rank) - 1] + suit
        return Spot("foundation", tops.index(under, _SUITS.index(suit) * len(tops) // 4))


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
