"""A grid of character cells to draw cards on, which remembers what was drawn where."""

from itertools import groupby
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region

from samedeal_client.terminal import palette
from samedeal_client.terminal.words import card_name, pip

FELT = Style(color=palette.QUIET, bgcolor=palette.FELT)
HOLLOW = Style(color=palette.QUIET, bgcolor=palette.HOLLOW)
POINTER = Style(color=palette.GOLD, bgcolor=palette.FELT, bold=True)


class Spot(NamedTuple):
    """A place on a board that can be pointed at."""

    area: str  # as its family calls it: "slot", "stock", "pile", "foundation"
    number: int = 0
    depth: int = 0  # in a pile, counting face-down cards too


class Canvas:
    def __init__(self, width: int) -> None:
        self.width = width
        self.regions: dict[Spot, Region] = {}  # in drawing order, so the last is on top
        self._rows: list[list[tuple[str, Style]]] = []

    @property
    def height(self) -> int:
        return len(self._rows)

    def write(self, x: int, y: int, text: str, style: Style = FELT) -> None:
        while y >= len(self._rows):
            self._rows.append([(" ", FELT)] * self.width)
        for column, char in enumerate(text, x):
            if 0 <= column < self.width:
                self._rows[y][column] = (char, style)

    def fill(self, region: Region, lines: list[str], style: Style) -> None:
        for row in range(region.height):
            line = lines[row] if row < len(lines) else ""
            self.write(region.x, region.y + row, line.ljust(region.width)[: region.width], style)

    def face(self, region: Region, card: str, colour: str, *, pointed: bool = False) -> None:
        ink = palette.RED_INK if card[1] in "DH" else palette.BLACK_INK
        name, width = card_name(card), region.width
        if width < 3:
            name = name.replace("10", "T")
        # The arrow keeps the cursor visible in a terminal without colour.
        mark = ("▸" if pointed else " ") if width > 3 else ""
        if region.height == 1:
            lines = [(mark + name.rjust(min(3, width))).center(width)]
        else:
            lines = [mark + name, "", pip(card[1]).rjust(width - 1)]
        self.fill(region, lines, Style(color=ink, bgcolor=colour, bold=True))

    def back(self, region: Region, shade: int, label: str = "") -> None:
        style = Style(color=palette.BACK_PATTERN, bgcolor=palette.BACKS[shade % 2])
        lines = [""] * region.height
        lines[region.height // 2] = (label or "◆" * (2 - region.width % 2)).center(region.width)
        self.fill(region, lines, style + Style(color=palette.TEXT) if label else style)

    def hollow(self, region: Region, label: str = "", style: Style = HOLLOW) -> None:
        self.fill(region, [""] * (region.height // 2) + [label.center(region.width)], style)

    def spot_at(self, x: int, y: int) -> Spot | None:
        hits = (spot for spot, region in reversed(self.regions.items()) if region.contains(x, y))
        return next(hits, None)

    def line(self, y: int) -> list[Segment]:
        cells = self._rows[y] if y < self.height else [(" ", FELT)] * self.width
        runs = groupby(cells, key=lambda cell: cell[1])
        return [Segment("".join(char for char, _ in run), style) for style, run in runs]
