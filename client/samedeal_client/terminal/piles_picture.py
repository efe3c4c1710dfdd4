"""Draws a board of the Yukon family, one row a card."""

from rich.style import Style
from textual.geometry import Region

from samedeal_client.terminal import palette
from samedeal_client.terminal.canvas import HOLLOW, POINTER, Canvas, Spot
from samedeal_client.terminal.piles import Piles
from samedeal_client.terminal.words import pip

_FIRST_ROW = 3


def draw_piles(piles: Piles, width: int) -> Canvas:
    count = len(piles.view.piles)
    pitch = max(3, min(8, (width + 1) // count))
    canvas = Canvas(max(width, pitch * count - 1))
    left = (canvas.width - pitch * count + 1) // 2

    def place(column: int, row: int) -> Region:
        return Region(left + column * pitch, row, pitch - 1, 1)

    foundations = len(piles.view.foundations)
    for number in range(foundations):
        suit = pip("CDHS"[number * 4 // foundations])
        region = place(count - foundations + number, 1)
        _draw_spot(piles, canvas, Spot("foundation", number), region, suit)
    for number, pile in enumerate(piles.view.piles):
        row = _FIRST_ROW
        if pile.down:  # one row for them all leaves the height to the cards that can be read
            canvas.back(place(number, row), 0, str(pile.down))
            row += 1
        for above in range(len(pile.up) or 1):
            spot = Spot("pile", number, pile.down + above)
            _draw_spot(piles, canvas, spot, place(number, row + above), "·")
        if piles.held and piles.top(number) in piles.moves[piles.held]:
            below = place(number, row + (len(pile.up) or 1))
            canvas.hollow(below, "▲", POINTER)
            canvas.regions[Spot("pile", number, pile.down + len(pile.up) + 1)] = below
    canvas.write(0, canvas.height, "")
    return canvas


def _draw_spot(piles: Piles, canvas: Canvas, spot: Spot, region: Region, empty: str) -> None:
    canvas.regions[spot] = region
    colour = _tint(piles, spot)
    if card := piles.card(spot):
        colour = colour or palette.FACES[spot.depth % 2]
        canvas.face(region, card, colour, pointed=spot == piles.cursor)
    else:
        style = Style(color=palette.BLACK_INK, bgcolor=colour) if colour else HOLLOW
        canvas.hollow(region, "▸" + empty if spot == piles.cursor else empty, style)


def _tint(piles: Piles, spot: Spot) -> str | None:
    if spot == piles.cursor:
        return palette.GOLD
    if held := piles.held:
        carried = spot[:2] == held[:2] and spot.depth >= held.depth
        return palette.FITS if carried else palette.MOVABLE if spot in piles.moves[held] else None
    if piles.cursor in piles.moves.get(spot, ()):
        return palette.FITS
    return palette.MOVABLE if spot in piles.moves and spot.area == "pile" else None
