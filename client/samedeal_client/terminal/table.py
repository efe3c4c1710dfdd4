"""The felt: a player's own board, or for a spectator everyone's, side by side."""

import asyncio
from collections.abc import Callable

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Size, Spacing
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from samedeal_client.client import Client
from samedeal_client.terminal import palette
from samedeal_client.terminal.canvas import FELT, Canvas
from samedeal_client.terminal.peaks import Peaks, draw_peaks
from samedeal_client.terminal.piles import Piles
from samedeal_client.terminal.piles_picture import draw_piles
from samedeal_client.terminal.words import player_name
from samedeal_protocol.boards import TriPeaksView, View, YukonView
from samedeal_protocol.errors import Refusal
from samedeal_protocol.races import SeatState

Board = Peaks | Piles
Intent = Callable[[Board], str | None]  # gives the move that an input means, if any

_RANKS = {key: key.upper() for key in "a23456789tjqk"} | {"1": "A", "0": "T"}
_KEYS = {"left", "right", "up", "down", "tab", "enter", "space", "d", "f"}


def _board(view: View) -> Board:
    return Peaks(view) if isinstance(view, TriPeaksView) else Piles(view)


def _draw(board: Board, width: int, height: int = 0) -> Canvas:
    return (
        draw_peaks(board, width, height) if isinstance(board, Peaks) else draw_piles(board, width)
    )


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


class Gallery(Felt):
    def show(self, seats: list[SeatState]) -> None:
        width = self.scrollable_content_region.width
        shown = [(seat, _board(seat.board)) for seat in seats if seat.board]
        narrowest = max((_draw(board, 0).width for _, board in shown[:1]), default=0)
        across = max(1, min(len(shown), (width + 1) // (narrowest + 1)))
        each = (width + 1) // across - 1
        heading = Style(color=palette.TEXT, bgcolor=palette.HOLLOW, bold=True)
        gap = Segment(" ", Style(bgcolor=palette.NIGHT))
        lines = []
        for first in range(0, len(shown), across):
            row = shown[first : first + across]
            canvases = [_draw(board, each) for _, board in row]
            names = [Strip([Segment(f" {player_name(seat)}", heading)]) for seat, _ in row]
            columns = [[name.crop_extend(0, each, heading) for name in names]]
            for y in range(max(canvas.height for canvas in canvases) + 1):
                columns.append([Strip(canvas.line(y)) for canvas in canvases])
            for parts in columns:
                joined = [segment for part in parts for segment in (*part, gap)][:-1]
                lines.append(Strip(joined).apply_style(FELT))
        self._lay(lines)


class Table(Felt):
    class Said(Message):
        """Something for the status line. With no text, the board's own prompt has changed."""

        def __init__(self, text: str = "") -> None:
            super().__init__()
            self.text = text

    def __init__(self, client: Client) -> None:
        super().__init__()
        self.board: Board | None = None
        self._client = client
        self._code = ""
        self.canvas = Canvas(0)
        self._intents: asyncio.Queue[Intent] = asyncio.Queue()

    def on_mount(self) -> None:
        self.run_worker(self._follow_intents())

    def show(self) -> bool:
        """Draw the board. False if moves are in flight whose outcome cannot be drawn yet."""
        race, pending = self._client.race, self._client.pending
        if race is None or race.board is None:
            return True
        if self.board is None or race.code != self._code:
            self.board, self._code = _board(race.board), race.code
        legal, known = race.legal if race.playing else [], not pending
        match self.board, race.board:
            case Peaks() as peaks, TriPeaksView() as slots:
                peaks.show(slots, legal)
                known = known or peaks.foresee(pending, self._client.games[race.variant].fits)
            case Piles() as piles, YukonView() as view:
                piles.show(view, legal)
        self.canvas = _draw(self.board, *self.scrollable_content_region.size)
        self._lay([Strip(self.canvas.line(y)) for y in range(self.canvas.height)])
        return known

    def reveal_cursor(self) -> None:
        if self.board and self.board.cursor in self.canvas.regions:
            region = self.canvas.regions[self.board.cursor]
            self.scroll_to_region(region.grow(Spacing(1, 0, 1, 0)), animate=False)

    def intend(self, intent: Intent) -> None:
        if self._client.online:
            self._intents.put_nowait(intent)

    def on_key(self, event: events.Key) -> None:
        key = event.key.lower()
        if key in _RANKS:
            self.intend(lambda board: board.type_rank(_RANKS[key]))
        elif key in _KEYS:
            self.intend(lambda board: board.press(key))
        else:
            return
        event.prevent_default().stop()

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset and (spot := self.canvas.spot_at(*(offset + self.scroll_offset))):
            self.intend(lambda board: board.click(spot))

    async def _follow_intents(self) -> None:
        """Quick fingers lose nothing: an input waits for the board that it was meant for."""
        while True:
            intent = await self._intents.get()
            try:
                await self._follow(intent)
            except Refusal as refused:
                self.post_message(self.Said(refused.message))
            except ConnectionError:
                return  # the app is closing, and says why

    async def _follow(self, intent: Intent) -> None:
        client = self._client
        if not self.show():
            await client.until(lambda: not client.pending)
            self.show()
        if self.board is None:
            return
        cursor = self.board.cursor
        move = intent(self.board)
        if move is None and client.pending and self.board.cursor == cursor:
            # It may be meant for a card that the chain is about to turn up.
            await client.until(lambda: not client.pending)
            self.show()
            move = intent(self.board)
        if move:
            client.move(move)
        self.show()
        self.post_message(self.Said())
        self.reveal_cursor()
