"""TriPeaks as a `Game`: how it is dealt, written down and printed."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from samedeal_protocol.boards import Fits, TriPeaksView
from samedeal_server.games.cards import DECK, Card, parse_card, parse_cards
from samedeal_server.games.fits import fits_of
from samedeal_server.games.game import Game, Quickest, Scale
from samedeal_server.games.strategy import Strategy
from samedeal_server.games.tripeaks.rules import (
    BASE,
    COVERED_BY,
    DRAW,
    FITS,
    SLOTS,
    STOCK,
    TriPeaks,
)
from samedeal_server.games.tripeaks.view import change, shape, view

_ROWS = (range(3), range(3, 9), range(9, 18), BASE)


@dataclass(frozen=True)
class TriPeaksGame(Game[TriPeaks, TriPeaksView]):
    scale: Scale

    family = "tripeaks"
    board_type = TriPeaks
    quickest = Quickest(opening_ms=400, later_ms=550)
    decks = 1
    pack = DECK
    goal = SLOTS

    view = staticmethod(view)
    shape = staticmethod(shape)
    change = staticmethod(change)

    @staticmethod
    def stuck(board: TriPeaks) -> bool:
        return not (board.stock or board.won or board.legal_moves())

    @staticmethod
    def face_up(board: TriPeaks) -> list[Card]:
        return [board.waste, *(board.layout[slot] for slot in board.uncovered)]

    @staticmethod
    def uses(board: TriPeaks, move: str) -> tuple[Card, ...]:
        return () if move == DRAW else (board.layout[int(move[1:])], board.waste)

    def deal(self, cards: Sequence[Card]) -> dict[str, Any]:
        return {"layout": [*cards[:SLOTS]], "waste": cards[SLOTS], "stock": [*cards[SLOTS + 1 :]]}

    def read(self, deal: Mapping[str, Any]) -> list[Card]:
        return [
            *parse_cards(deal.get("layout"), SLOTS, "the layout"),
            parse_card(deal.get("waste"), "the waste"),
            *parse_cards(deal.get("stock"), STOCK, "the stock"),
        ]

    def board(self, cards: Sequence[Card]) -> TriPeaks:
        return TriPeaks(tuple(cards[:SLOTS]), cards[SLOTS], tuple(cards[SLOTS + 1 :]))

    def printed(self, board: TriPeaks) -> Iterator[str]:
        for row in _ROWS:
            line = ""
            for slot in row:
                card = board.layout[slot]
                line = line.ljust(_column(slot)) + (f" {card}" if slot in BASE else f"[{card}]")
            yield line
        yield f"\nWaste: {board.waste}"
        yield f"Stock: [{' '.join(board.stock)}]"

    def fits(self) -> Fits:
        return fits_of(FITS, empty=[])

    def strategy(self) -> Strategy[TriPeaks, TriPeaksView]:
        from samedeal_server.games.tripeaks.strategy import TriPeaksStrategy

        return TriPeaksStrategy(self)


def _column(slot: int) -> int:
    """A card sits midway between the two that cover it."""
    return 6 * BASE.index(slot) if slot in BASE else sum(map(_column, COVERED_BY[slot])) // 2
