"""Yukon as a `Game`: how each size is dealt, written down and printed."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from samedeal_protocol.boards import Fits, YukonView
from samedeal_server.games.cards import DECK, Card, parse_cards
from samedeal_server.games.errors import BadDeal
from samedeal_server.games.fits import fits_of
from samedeal_server.games.game import Game, Scale
from samedeal_server.games.piles.pile import FITS, Pile
from samedeal_server.games.piles.prospects import may_gain
from samedeal_server.games.strategy import Strategy
from samedeal_server.games.yukon.rules import MOST_DECKS, Yukon
from samedeal_server.games.yukon.view import change, shape, view


@dataclass(frozen=True)
class YukonGame(Game[Yukon, YukonView]):
    decks: int
    down: tuple[int, ...]  # cards dealt to each pile
    up: tuple[int, ...]
    scale: Scale

    family = "yukon"
    board_type = Yukon

    view = staticmethod(view)
    shape = staticmethod(shape)
    change = staticmethod(change)

    @staticmethod
    def stuck(board: Yukon) -> bool:
        return not (board.won or may_gain(board.piles, board.foundation_tops()))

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

    def deal(self, cards: Sequence[Card]) -> dict[str, Any]:
        return {"piles": [{"down": [*down], "up": [*up]} for down, up in self.board(cards).piles]}

    def read(self, deal: Mapping[str, Any]) -> list[Card]:
        piles = deal.get("piles")
        if not isinstance(piles, list | tuple) or len(piles) != len(self.down):
            raise BadDeal(f"the deal must have a list of {len(self.down)} piles")
        cards: list[Card] = []
        for i, pile in enumerate(piles):
            if not isinstance(pile, Mapping):
                raise BadDeal(f'pile {i} must be an object with "down" and "up"')
            cards += parse_cards(pile.get("down"), self.down[i], f"the face-down part of pile {i}")
            cards += parse_cards(pile.get("up"), self.up[i], f"the face-up part of pile {i}")
        return cards

    def board(self, cards: Sequence[Card]) -> Yukon:
        rest = iter(cards)
        piles = tuple(
            Pile(tuple(islice(rest, down)), tuple(islice(rest, up)))
            for down, up in zip(self.down, self.up, strict=True)
        )
        return Yukon(piles, (0,) * 4 * self.decks, sum(self.down))

    def printed(self, board: Yukon) -> Iterator[str]:
        for number, (down, up) in enumerate(board.piles):
            hidden = [f"[{' '.join(down)}]"] if down else []
            yield " ".join([f"t{number}:".ljust(4), *hidden, *up])

    def fits(self) -> Fits:
        return fits_of(FITS, empty=["K"])

    def strategy(self) -> Strategy[Yukon, YukonView]:
        from samedeal_server.games.yukon.strategy import YukonStrategy

        return YukonStrategy(self)
