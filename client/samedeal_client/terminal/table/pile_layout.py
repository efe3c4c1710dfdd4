"""Where the cards of a game of piles lie, and how the arrows get from one to the next."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from samedeal_client.terminal.table.canvas import Spot
from samedeal_client.terminal.words import pip
from samedeal_protocol.boards import PileView

RANKS = "A23456789TJQK"
STOCK, WASTE = Spot("stock"), Spot("waste")


class Place(NamedTuple):
    """One card's room above the piles: a foundation, a cell, the stock or the waste."""

    column: int  # the pile that it stands over
    card: str | None
    empty: str = ""  # what it shows with no card
    down: int = 0  # face-down cards, as in a stock
    fan: Sequence[str] = ()  # cards that show from under it, the lowest first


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

    def holding(self, area: str, card: str | None) -> Spot:
        """The first place of that sort with that card on top."""
        return next(s for s, place in self.places.items() if (s.area, place.card) == (area, card))

    def foundation_for(self, card: str) -> Spot:
        """Of those that are kept for its suit or for none, the one that is nearest below it."""
        rank, suit = RANKS.index(card[0]), card[1]

        def gap(spot: Spot) -> int:
            place = self.places[spot]
            top = RANKS.index(place.card[0]) if place.card else -1
            fits = place.card[1] == suit if place.card else place.empty in ("", pip(suit))
            return rank - top if fits and top < rank else len(RANKS) + 1

        return min((spot for spot in self.places if spot.area == "foundation"), key=gap)

    def with_pile(self, number: int, pile: PileView) -> "PileLayout":
        return replace(self, piles=[*self.piles[:number], pile, *self.piles[number + 1 :]])

    def after_moving(self, source: Spot, target: Spot) -> "PileLayout":
        """What the cards leave uncovered stays unknown, unless it was in view."""
        piles, places = list(self.piles), dict(self.places)
        if source in places:
            place = places[source]
            cards = [place.card or "??"]
            under = place.fan[-1] if place.fan else None
            places[source] = place._replace(card=under, fan=place.fan[:-1])
        else:
            pile = piles[source.number]
            staying = source.depth - pile.down
            cards = pile.up[staying:]
            piles[source.number] = PileView(down=pile.down, up=pile.up[:staying])
        if target in places:
            places[target] = places[target]._replace(card=cards[-1])
        else:
            pile = piles[target.number]
            piles[target.number] = PileView(down=pile.down, up=pile.up + cards)
        return PileLayout(piles, places)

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
