"""A board of the Yukon family: where the cursor is, and which move a key or a click means."""

import re
from collections.abc import Sequence

from samedeal_client.terminal.canvas import Spot
from samedeal_client.terminal.words import card_name
from samedeal_protocol.boards import YukonView

_MOVE = re.compile(r"(?:t(\d+)(?:\.(\d+))?|f(\w\w))-(?:t(\d+)|f)")


class Piles:
    """A card with one place to go plays at once. One with several is held until one is chosen."""

    def __init__(self, view: YukonView) -> None:
        self.view = view
        self.cursor: Spot | None = None
        self.held: Spot | None = None
        self.moves: dict[Spot, dict[Spot, str]] = {}  # by source, then by target

    @property
    def prompt(self) -> str:
        if self.held:
            return (
                f"Where to with {card_name(self.card(self.held) or '??')}? ← → and Enter, or click."
            )
        return "Green cards can move. Tab or a rank finds one; Enter or a click plays it."

    def show(self, view: YukonView, legal: Sequence[str]) -> None:
        if view != self.view:
            self.held = None
        self.view, self.moves = view, {}
        for move in sorted(legal):
            if ends := self.ends(move):
                self.moves.setdefault(ends[0], {})[ends[1]] = move
        if self.held not in self.moves:
            self.held = None
        if self.cursor:
            self.cursor = self._nearest(self.cursor)

    def point_at(self, move: str) -> str:
        if not (ends := self.ends(move)):
            return move
        self.held, self.cursor = ends
        place = "a foundation" if ends[1].area == "foundation" else f"pile {ends[1].number + 1}"
        return f"move {card_name(self.card(ends[0]) or '??')} to {place}"

    def put_down(self) -> None:
        self.cursor, self.held = self.held, None

    def press(self, key: str) -> str | None:
        cursor = self.cursor
        if key in ("enter", "space") and cursor:
            return self.click(cursor)
        if self.held and key in ("left", "right", "up", "down", "tab"):
            targets = self._targets(self.held)
            self._cycle(targets[::-1] if key in ("left", "up") else targets)
        elif key == "tab":
            self._cycle(sorted(self.moves, key=lambda spot: (spot.area != "pile", spot)))
        elif key == "f" and cursor and cursor.area == "pile":
            moves = self.moves.get(self.held or self.top(cursor.number), {})
            return next((move for move in moves.values() if move.endswith("-f")), None)
        elif key in ("left", "right", "up", "down"):
            self.cursor = self._step(cursor, key) if cursor else self.top(0)
        return None

    def type_rank(self, rank: str) -> None:
        """Go to the next card of that rank, those that can move first."""
        self.held = None
        spots = [spot for spot in self._face_up() if (self.card(spot) or "?")[0] == rank]
        self._cycle(sorted(spots, key=lambda spot: spot not in self.moves))

    def click(self, spot: Spot) -> str | None:
        held, self.held, self.cursor = self.held, None, self._nearest(spot)
        if held == spot:
            return None
        for target, move in self.moves[held].items() if held else ():
            if target.area == spot.area and (target[:2] == spot[:2] or spot.area == "foundation"):
                return move
        moves = self.moves.get(spot, {})
        if len(moves) == 1:
            return next(iter(moves.values()))
        if moves:
            self.held, self.cursor = spot, self._targets(spot)[0]
        return None

    def card(self, spot: Spot) -> str | None:
        if spot.area == "foundation":
            return self.view.foundations[spot.number]
        pile = self.view.piles[spot.number]
        return pile.up[spot.depth - pile.down] if pile.up else None

    def top(self, number: int) -> Spot:
        pile = self.view.piles[number]
        return Spot("pile", number, pile.down + max(0, len(pile.up) - 1))

    def _face_up(self) -> list[Spot]:
        return [
            Spot("pile", number, pile.down + above)
            for number, pile in enumerate(self.view.piles)
            for above in range(len(pile.up))
        ]

    def _nearest(self, spot: Spot) -> Spot:
        if spot.area == "foundation":
            return Spot(spot.area, spot.number % len(self.view.foundations))
        number = spot.number % len(self.view.piles)
        depth = max(self.view.piles[number].down, spot.depth)
        return min(Spot("pile", number, depth), self.top(number))

    def _step(self, spot: Spot, key: str) -> Spot:
        piles = self.view.piles
        shift = len(piles) - len(self.view.foundations)  # the foundations stand to the right
        if key in ("left", "right"):
            beside = self._nearest(Spot(spot.area, spot.number + (1 if key == "right" else -1)))
            return self.top(beside.number) if spot.area == "pile" else beside
        if spot.area == "foundation":
            return self._nearest(Spot("pile", spot.number + shift)) if key == "down" else spot
        if key == "up" and spot.depth == piles[spot.number].down:
            return Spot("foundation", max(0, spot.number - shift))
        return self._nearest(Spot("pile", spot.number, spot.depth + (1 if key == "down" else -1)))

    def _cycle(self, spots: list[Spot]) -> None:
        if spots:
            here = spots.index(self.cursor) if self.cursor in spots else -1
            self.cursor = spots[(here + 1) % len(spots)]

    def _targets(self, source: Spot) -> list[Spot]:
        return sorted(self.moves[source])

    def ends(self, move: str) -> tuple[Spot, Spot] | None:
        """Where a move starts and ends."""
        if not (parts := _MOVE.fullmatch(move)):
            return None
        pile, depth, card, target = parts.groups()
        if card:
            source = Spot("foundation", self.view.foundations.index(card))
        else:
            source = Spot("pile", int(pile), int(depth)) if depth else self.top(int(pile))
        return source, self.top(int(target)) if target else self._foundation_for(source)

    def _foundation_for(self, source: Spot) -> Spot:
        card = self.card(source) or "AC"
        rank, suit = card[0], card[1]
        tops, order = self.view.foundations, "A23456789TJQK"
        first = "CDHS".index(suit) * len(tops) // 4
        under = None if rank == "A" else order[order.index(rank) - 1] + suit
        return Spot("foundation", tops.index(under, first))
