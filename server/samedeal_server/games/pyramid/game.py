"""Pyramid as a `Game`: how it is dealt, written down and printed, and when it is stuck."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from samedeal_protocol.boards import Fits, PilesView
from samedeal_server.games.cards import DECK, RANK, RANKS, SUITS, Card, parse_cards
from samedeal_server.games.game import Game, Quickest, Scale
from samedeal_server.games.piles.dead_ends import leads_nowhere
from samedeal_server.games.piles.notation import DRAW
from samedeal_server.games.pyramid.rules import (
    REDEALS,
    ROWS,
    SLOTS,
    STOCK,
    TOTAL,
    Pyramid,
    free_slots,
)
from samedeal_server.games.pyramid.view import change, piles, shape, view
from samedeal_server.games.strategy import Strategy


@dataclass(frozen=True)
class PyramidGame(Game[Pyramid, PilesView]):
    scale: Scale

    family = "pyramid"
    board_type = Pyramid
    quickest = Quickest(opening_ms=170, later_ms=300)
    pack = DECK
    goal = SLOTS

    view = staticmethod(view)
    shape = staticmethod(shape)
    change = staticmethod(change)
    search_stuck = staticmethod(leads_nowhere)

    @staticmethod
    def stuck(board: Pyramid) -> bool:
        if board.won or (board.redeals == REDEALS and len(board.stock) > 1):
            return False
        free = {RANK[board.layout[slot]] for slot in free_slots(board.cleared)}
        spare = {RANK[card] for card in board.stock}
        leaving = {TOTAL, *(TOTAL - rank for rank in spare)}
        # In the last pass, a card in the waste comes up only if all those on it can leave.
        for card in reversed(board.waste):
            spare.add(RANK[card])
            if not board.redeals and RANK[card] not in leaving:
                break
        return {0, *free, *spare}.isdisjoint(TOTAL - rank for rank in free)

    @staticmethod
    def face_up(board: Pyramid) -> list[Card]:
        return [card for _, up in piles(board).values() for card in up]

    @staticmethod
    def uses(board: Pyramid, move: str) -> tuple[Card, ...]:
        return () if move == DRAW else tuple(map(board.free().__getitem__, move.split("-")))

    def deal(self, cards: Sequence[Card]) -> dict[str, Any]:
        return {"layout": [*cards[:SLOTS]], "stock": [*cards[SLOTS:]]}

    def read(self, deal: Mapping[str, Any]) -> list[Card]:
        return [
            *parse_cards(deal.get("layout"), SLOTS, "the layout"),
            *parse_cards(deal.get("stock"), STOCK, "the stock"),
        ]

    def board(self, cards: Sequence[Card]) -> Pyramid:
        return Pyramid(tuple(cards[:SLOTS]), tuple(cards[SLOTS:]))

    def printed(self, board: Pyramid) -> Iterator[str]:
        for row in ROWS:
            yield "  " * (len(ROWS) - len(row)) + "  ".join(board.layout[row.start : row.stop])
        yield f"\nStock: {board.stock[0]} [{' '.join(board.stock[1:])}]"

    def fits(self) -> Fits:
        partners = {rank: [other] for rank, other in zip(RANKS, RANKS[-2::-1], strict=False)}
        suits = {suit: [*SUITS] for suit in SUITS}
        return Fits(ranks=partners | {"K": []}, suits=suits, empty=[], draws=1, alone=["K"])

    def strategy(self) -> Strategy[Pyramid, PilesView]:
        from samedeal_server.games.pyramid.strategy import PyramidStrategy

        return PyramidStrategy(self)
