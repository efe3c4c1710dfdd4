"""Draws a game of piles, one row a card."""

from typing import NamedTuple

from rich.style import Style
from textual.geometry import Region

from samedeal_client.terminal import palette
from samedeal_client.terminal.table.canvas import HOLLOW, POINTER, Canvas, Spot
from samedeal_client.terminal.table.pile_layout import PileLayout

_FIRST_ROW = 3


class Marks(NamedTuple):
    """What is picked out in colour."""

    cursor: Spot | None
    held: Spot | None
    moves: dict[Spot, dict[Spot, str]]

    def tint(self, spot: Spot) -> str | None:
        if spot == self.cursor:
            return palette.GOLD
        if held := self.held:
            if spot[:2] == held[:2] and spot.depth >= held.depth:
                return palette.FITS
            return palette.MOVABLE if spot in self.moves[held] else None
        if self.cursor and self.cursor.area == "pile" and self.cursor in self.moves.get(spot, ()):
            return palette.FITS
        return palette.MOVABLE if spot in self.moves and spot.area != "foundation" else None


def draw_piles(layout: PileLayout, marks: Marks, width: int) -> Canvas:
    count = len(layout.piles)
    pitch = max(3, min(8, (width + 1) // count))
    canvas = Canvas(max(width, pitch * count - 1))
    left = (canvas.width - pitch * count + 1) // 2

    def at(column: int, row: int) -> Region:
        return Region(left + column * pitch, row, pitch - 1, 1)

    def draw(spot: Spot, region: Region, empty: str, down: int = 0) -> None:
        canvas.regions[spot] = region
        colour, pointed = marks.tint(spot), spot == marks.cursor
        if card := layout.card(spot):
            canvas.face(region, card, colour or palette.FACES[spot.depth % 2], pointed=pointed)
        elif down:
            canvas.back(region, 1, "▸" * pointed + str(down))
        else:
            style = Style(color=palette.BLACK_INK, bgcolor=colour) if colour else HOLLOW
            canvas.hollow(region, "▸" * pointed + empty, style)

    for spot, place in layout.places.items():
        region, edge = at(place.column, 1), pitch // 2
        for shade, card in enumerate(place.fan if edge > 1 else ()):
            canvas.face(Region(region.x, 1, edge, 1), card, palette.COVERED[shade % 2])
            region = region.translate((edge, 0))
        draw(spot, region, place.empty, place.down)
    for number, pile in enumerate(layout.piles):
        row = _FIRST_ROW
        if pile.down:  # one row for them all leaves the height to the cards that can be read
            canvas.back(at(number, row), 0, str(pile.down))
            row += 1
        for above in range(len(pile.up) or 1):
            draw(Spot("pile", number, pile.down + above), at(number, row + above), "·")
        if marks.held and layout.top(number) in marks.moves[marks.held]:
            below = at(number, row + (len(pile.up) or 1))
            canvas.hollow(below, "▲", POINTER)
            canvas.regions[Spot("pile", number, pile.down + len(pile.up) + 1)] = below
    canvas.write(0, canvas.height, "")
    return canvas
