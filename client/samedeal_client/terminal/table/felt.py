"""A green surface that scrolls, and shows the lines that are laid on it."""

from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from samedeal_client.terminal.table.canvas import FELT


class Felt(ScrollView, can_focus=True):
    ALLOW_SELECT = False
    _lines: tuple[Strip, ...] = ()

    def render_line(self, y: int) -> Strip:
        x, top = self.scroll_offset
        line = self._lines[top + y] if top + y < len(self._lines) else Strip([])
        return line.crop_extend(x, x + self.size.width, FELT)

    def _lay(self, lines: list[Strip]) -> None:
        self._lines = tuple(lines)
        self.virtual_size = Size(max((line.cell_length for line in lines), default=0), len(lines))
        self.refresh()
