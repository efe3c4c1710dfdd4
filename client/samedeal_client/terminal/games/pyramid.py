"""Pyramid: how it is drawn, and how a pair is picked."""

from collections.abc import Sequence

from rich.style import Style
from textual.geometry import Region

from samedeal_client.terminal import palette
from samedeal_client.terminal.games.family import Family
from samedeal_client.terminal.table.board import Board
from samedeal_client.terminal.table.canvas import HOLLOW, Canvas, Spot
from samedeal_client.terminal.table.named_piles import top
from samedeal_client.terminal.words import card_name, counted
from samedeal_protocol.boards import PilesView
from samedeal_protocol.races import Game

_ROWS = 7
# Each slot's column, in half cards, and its row.
_PLACES = [(_ROWS - 1 - row + 2 * i, row) for row in range(_ROWS) for i in range(row + 1)]
# The stock's top card can be paired, so drawing has a button of its own.
DRAW, NEXT, WASTE = Spot("stock"), Spot("s"), Spot("w")


class PyramidBoard(Board[PilesView]):
    """A King leaves at one pick, and any other card is held until its partner is picked."""

    letters = "d"

    def __init__(self, view: PilesView, game: Game | None = None) -> None:
        super().__init__(view, game)
        self.held: Spot | None = None
        self.moves: dict[Spot, dict[Spot, str]] = {}  # by either end, then by the other

    @property
    def prompt(self) -> str:
        if self.held:
            return f"Pair {self._name(self.held)} with which card? Type its rank, or Enter."
        return "Pick two cards that add up to 13, or a King, by rank or click. Space draws."

    def show(self, view: PilesView, legal: Sequence[str]) -> None:
        held = self.held if view == self.view else None
        self.view, self.moves = view, {}
        for move in sorted(legal):
            one, other = _ends(move)
            self.moves.setdefault(one, {})[other] = self.moves.setdefault(other, {})[one] = move
        self.held = held if held in self.moves else None
        if self.cursor and self.cursor not in self._free():
            column = _column(self.cursor)
            self.cursor = min(self._free(), key=lambda spot: abs(_column(spot) - column))

    def draw(self, width: int, height: int = 0) -> Canvas:
        half = 4 if width >= 56 else 2
        tall, step = (3, 2) if half > 2 and not 0 < height < 15 else (1, 1)
        canvas = Canvas(max(width, 2 * _ROWS * half - 1))
        left = (canvas.width - 2 * _ROWS * half + 1) // 2
        first = max(0 if height else 1, (height - (_ROWS - 1) * step - tall) // 2)

        def at(column: int, row: int = 0, wide: int = 2 * half - 1) -> Region:
            return Region(left + column * half, first + row * step, wide, tall)

        for slot, place in enumerate(_PLACES):
            self._draw_card(canvas, Spot("p", slot), at(*place))
        for spot, region in ((NEXT, at(0)), (WASTE, at(3))):
            canvas.hollow(region)
            self._draw_card(canvas, spot, region)
            pile = self.view.named[spot.area]
            canvas.write(region.x, region.bottom, f"{pile.down + len(pile.up):^{region.width}}")
        self._draw_button(canvas, at(2, wide=half - 1))
        redeals = counted(self.view.redeals or 0, "redeal")
        canvas.write(at(2 * _ROWS).x - 1 - len(redeals), first, redeals)
        return canvas

    def press(self, key: str) -> str | None:
        if key in ("space", "d"):
            self.held = None
            return self.moves_from(DRAW).get(DRAW)
        if key == "enter":
            return self.click(self.cursor) if self.cursor else None
        spots = self._free()
        if self.held or key == "tab":
            wanted = self.moves[self.held] if self.held else self.moves
            spots = [spot for spot in spots if spot in wanted]
        self._cycle(spots[::-1] if key in ("left", "up") else spots)
        return None

    def type_rank(self, rank: str) -> str | None:
        """Typed again, it holds the next card of that rank instead."""
        spots = [s for s in self._free() if s in self.moves and (self._card(s) or "?")[0] == rank]
        if self.held in spots:
            spots = spots[spots.index(self.held) + 1 :] + spots
            self.held = None
        else:  # the pyramid's cards are the ones that count
            spots.sort(key=lambda spot: (spot != self.cursor, spot.area != "p"))
        return self.click(spots[0]) if spots else None

    def click(self, spot: Spot) -> str | None:
        held, self.held = self.held, None
        if spot not in self._free():
            return None
        self.cursor, moves = spot, self.moves_from(spot)
        if move := moves.get(spot) or (held and moves.get(held)):
            return move
        if moves and spot != held:
            self.held, self.cursor = spot, min(moves, key=lambda other: (other.area != "p", other))
        return None

    def moves_from(self, spot: Spot) -> dict[Spot, str]:
        return self.moves.get(spot, {})

    def point_at(self, move: str) -> str:
        one, self.cursor = _ends(move)
        self.held = None if one == self.cursor else one
        if self.held:
            return f"pair {self._name(one)} with {self._name(self.cursor)}"
        return "draw" if one == DRAW else f"take {self._name(one)}"

    def put_down(self) -> bool:
        held, self.held = self.held, None
        self.cursor = held or self.cursor
        return held is not None

    def _card(self, spot: Spot) -> str | None:
        pile = self.view.named.get(f"p{spot.number}" if spot.area == "p" else spot.area)
        return top(pile) if pile else None

    def _name(self, spot: Spot) -> str:
        return card_name(self._card(spot) or "??")

    def _free(self) -> list[Spot]:
        """The stock, its button and the waste, and then the uncovered cards from left to right."""
        taken = {place: slot for slot, place in enumerate(_PLACES) if self._card(Spot("p", slot))}
        free = [
            Spot("p", slot)
            for (column, row), slot in sorted(taken.items())
            if not {(column - 1, row + 1), (column + 1, row + 1)} & taken.keys()
        ]
        return [spot for spot in (NEXT, DRAW, WASTE) if spot == DRAW or self._card(spot)] + free

    def _cycle(self, spots: list[Spot]) -> None:
        if spots:
            here = spots.index(self.cursor) if self.cursor in spots else -1
            self.cursor = spots[(here + 1) % len(spots)]

    def _draw_card(self, canvas: Canvas, spot: Spot, region: Region) -> None:
        if card := self._card(spot):
            canvas.regions[spot] = region
            canvas.face(region, card, self._colour(spot), pointed=spot == self.cursor)

    def _colour(self, spot: Spot) -> str:
        if spot in (self.cursor, self.held):
            return palette.FITS if spot == self.held else palette.GOLD
        if self.held and spot in self.moves[self.held]:
            return palette.MOVABLE
        if spot in self._free():
            return palette.FACES[0]
        return palette.COVERED[_PLACES[spot.number][1] % 2]

    def _draw_button(self, canvas: Canvas, region: Region) -> None:
        canvas.regions[DRAW] = region
        label = "→" if self._card(NEXT) else "↻" if self.view.redeals and self._card(WASTE) else ""
        pointed = Style(color=palette.BLACK_INK, bgcolor=palette.GOLD)
        canvas.hollow(region, label, pointed if self.cursor == DRAW else HOLLOW)


def _ends(move: str) -> tuple[Spot, Spot]:
    """The two cards of a pair. A King is both, and so is a draw."""
    spots = [DRAW if end == "d" else Spot(end[0], int(end[1:] or 0)) for end in move.split("-", 1)]
    return spots[0], spots[-1]


def _column(spot: Spot) -> int:
    """The stock and the waste count as far to the left, so that a cursor stays on its side."""
    return _PLACES[spot.number][0] if spot.area == "p" else -2 * _ROWS


FAMILY = Family(
    title="Pyramid",
    picture=("  ▗▟█▙▖  ", "▗▟█████▙▖"),
    view=PilesView,
    board=PyramidBoard,
    rule=(
        "Clear the pyramid. Uncovered cards, and the top cards of the stock and the waste, leave "
        "in pairs that add up to 13. An Ace is 1, a Jack 11 and a Queen 12; a King leaves alone."
    ),
    keys={
        "A 2-9 T J Q K": "pick a card of that rank; again for the next one",
        "Space, D": "draw, or turn the waste over, which you may do twice",
    },
)
