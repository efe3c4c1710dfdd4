"""How a pack is dealt into piles, and how such a deal is written down."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

from samedeal_server.games.cards import Card, parse_cards
from samedeal_server.games.errors import BadDeal
from samedeal_server.games.piles.pile import Pile


class Layout(NamedTuple):
    down: tuple[int, ...]  # cards dealt to each pile
    up: tuple[int, ...]
    stock: int = 0

    def piles(self, cards: Sequence[Card]) -> tuple[Pile, ...]:
        rest = iter(cards)
        return tuple(
            Pile(tuple(islice(rest, down)), tuple(islice(rest, up)))
            for down, up in zip(self.down, self.up, strict=True)
        )

    def stock_of(self, cards: Sequence[Card]) -> Pile:
        """Like any pile it lies bottom first, so its last card is the first drawn."""
        return Pile(tuple(cards[: -self.stock - 1 : -1]), ())

    def deal(self, cards: Sequence[Card]) -> dict[str, Any]:
        piles = [{"down": [*down], "up": [*up]} for down, up in self.piles(cards)]
        return {"piles": piles} | ({"stock": [*cards[-self.stock :]]} if self.stock else {})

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
        if self.stock:
            cards += parse_cards(deal.get("stock"), self.stock, "the stock")
        return cards

    def printed(self, piles: Sequence[Pile]) -> Iterator[str]:
        """From a board's piles, among which the stock follows those that were dealt."""
        for number, (down, up) in enumerate(piles[: len(self.down)]):
            hidden = [f"[{' '.join(down)}]"] if down else []
            yield " ".join([f"t{number}:".ljust(4), *hidden, *up])
        if self.stock:
            yield f"\nStock: [{' '.join(reversed(piles[len(self.down)].down))}]"
