"""Where the cards of a game of piles lie, and how the arrows get from one to the next."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from samedeal_client.terminal.table.canvas import Spot
from samedeal_protocol.boards import PileView


class Place(NamedTuple):
    """One card's room above the piles: a foundation, a cell, the stock or the waste."""

    column: int  # the pile that it stands over
    card: str | None
    empty: str = ""  # what it shows with no card
    down: int = 0  # face-down cards, as in a stock


@dataclass(frozen=True)
class PileLayout:
    piles: Sequence[PileView]
    places: dict[Spot, Place]  # from left to right

    def card(self, spot: Spot) -> str | None:
        if spot in self.places:
            return self.places[spot].card
        pile = self.piles[spot.number]
        return pile.up[spot.depth - pile.down] if pile.up else None

    def top(self, number: int) -> Spot:
        pile = self.piles[number]
        return Spot("pile", number, pile.down + max(0, len(pile.up) - 1))

    def face_up(self) -> dict[Spot, str]:
        """The cards in play, which those on a foundation are not."""
        cards = {
            Spot("pile", number, pile.down + above): card
            for number, pile in enumerate(self.piles)
            for above, card in enumerate(pile.up)
        }
        return cards | {
            spot: place.card
            for spot, place in self.places.items()
            if place.card and spot.area != "foundation"
        }

    def nearest(self, spot: Spot) -> Spot:
        """The spot itself, unless it is face down or its card has gone."""
        if spot in self.places:
            return spot
        number = spot.number % len(self.piles)
        depth = max(self.piles[number].down, spot.depth)
        return min(Spot("pile", number, depth), self.top(number))

    def step(self, spot: Spot, arrow: str) -> Spot:
        way, row = (1 if arrow in ("right", "down") else -1), list(self.places)
        if arrow in ("left", "right"):
            if spot in row:
                return row[(row.index(spot) + way) % len(row)]
            return self.top((spot.number + way) % len(self.piles))
        if spot in row:
            return self.nearest(Spot("pile", self.places[spot].column)) if way > 0 else spot
        if arrow == "up" and spot.depth == self.piles[spot.number].down:
            return min(row, key=lambda each: abs(self.places[each].column - spot.number))
        return self.nearest(Spot("pile", spot.number, spot.depth + way))
