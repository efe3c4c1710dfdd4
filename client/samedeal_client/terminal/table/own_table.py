"""A player's own board, and the keys and clicks that play on it."""

import asyncio
import time
from collections.abc import Callable
from typing import Any

from textual import events
from textual.geometry import Offset, Spacing
from textual.message import Message
from textual.strip import Strip

from samedeal_client.client import Client
from samedeal_client.terminal.games import family_of
from samedeal_client.terminal.games.family import Family
from samedeal_client.terminal.table.board import Board
from samedeal_client.terminal.table.canvas import Canvas, Spot
from samedeal_client.terminal.table.felt import Felt
from samedeal_client.terminal.table.mouse import Clicks, dropped
from samedeal_protocol.errors import Refusal

Intent = Callable[[Board[Any]], str | None]  # gives the move that an input means, if any

_RANKS = {key: key.upper() for key in "a23456789tjqk"} | {"1": "A", "0": "T"}
_KEYS = {"left", "right", "up", "down", "tab", "enter", "space"}
# How long an input may wait for its board. Any longer, and it was made without seeing the cards.
TYPE_AHEAD_SECONDS = 0.5
_PICTURE_SECONDS = 0.04
_RIGHT_BUTTON = 3


class Table(Felt):
    class Said(Message):
        """Something for the status line. With no text, the board's own prompt has changed."""

        def __init__(self, text: str = "") -> None:
            super().__init__()
            self.text = text

    def __init__(self, client: Client) -> None:
        super().__init__()
        self.board: Board[Any] | None = None
        self._client = client
        self._code = ""
        self._finished: tuple[str, int] | None = None
        self.canvas = Canvas(0)
        self._pressed: Spot | None = None
        self._clicks = Clicks()
        # None asks for a hint, which the inputs after it must wait for.
        self._intents: asyncio.Queue[tuple[Intent | None, float]] = asyncio.Queue()

    @property
    def family(self) -> Family | None:
        """None while the player has no board that can be drawn."""
        race = self._client.race
        if race is None or race.board is None:
            return None
        return family_of(self._client.games.get(race.variant), race.board)

    @property
    def gain(self) -> int:
        """The progress of the moves that are shown but not yet stored."""
        return self.board.gain if self.board and self._client.pending else 0

    @property
    def in_play(self) -> bool:
        """False from 0:00 on, though the server's word of the close may still be on its way."""
        race = self._client.race
        if race is None or not race.playing:
            return False
        return race.deadline is None or self._client.now < race.deadline

    def on_mount(self) -> None:
        self.run_worker(self._follow_intents())
        self._animation = self.set_interval(_PICTURE_SECONDS, self._animate_once, pause=True)

    def show(self) -> bool:
        """Draw the board. False if moves are in flight whose outcome cannot be drawn yet."""
        race, pending = self._client.race, self._client.pending
        family = self.family
        if race is None or race.board is None or family is None:
            self.board = None
            return True
        if self.board is None or race.code != self._code:
            game = self._client.games[race.variant]
            self.board, self._code = family.board(race.board, game), race.code
        self.board.show(race.board, race.legal if self.in_play else [])
        if self.app.animation_level == "none":
            self.board.animate(to_the_end=True)
        elif self.board.animating:
            self._animation.resume()
        if race.solved and self.in_play and not pending and self._finished != (race.code, race.n):
            self._finished = race.code, race.n
            self._client.move("collect")  # a won position plays itself out
        known = not pending or self.board.foresee(pending)
        self.canvas = self.board.draw(*self.scrollable_content_region.size)
        self._lay([Strip(self.canvas.line(y)) for y in range(self.canvas.height)])
        return known

    def reveal_cursor(self) -> None:
        if self.board and self.board.cursor in self.canvas.regions:
            region = self.canvas.regions[self.board.cursor]
            self.scroll_to_region(region.grow(Spacing(1, 0, 1, 0)), animate=False)

    def intend(self, intent: Intent) -> None:
        if self._client.online and self.in_play:
            self._intents.put_nowait((intent, time.monotonic()))

    def ask_for_hint(self) -> None:
        if self.in_play and (race := self._client.race) and race.room.hints:
            self._intents.put_nowait((None, time.monotonic()))

    def on_key(self, event: events.Key) -> None:
        key = event.key.lower()
        if key in _RANKS:
            self.intend(lambda board: board.type_rank(_RANKS[key]))
        elif key == "h":  # the screen would hear of it only after the next key had been played
            self.ask_for_hint()
        elif key in _KEYS or (self.board and key in set(self.board.letters)):
            self.intend(lambda board: board.press(key))
        else:
            return
        event.prevent_default().stop()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._pressed = self.canvas.spot_at(*self._point(event))

    def on_click(self, event: events.Click) -> None:
        point, pressed = self._point(event), self._pressed
        spot = self.canvas.spot_at(*point)
        if event.button == _RIGHT_BUTTON:
            self.intend(lambda board: board.send_home(spot) if spot else self._collect())
        elif pressed and pressed != spot:
            self.intend(lambda board: dropped(board.moves_from(pressed), self.canvas, point))
        elif spot:
            self.intend(lambda board: self._clicks.move(board, spot, point, event.time))

    def _collect(self) -> str | None:
        race = self._client.race
        return "collect" if race and "collect" in race.also else None

    def _point(self, event: events.MouseEvent) -> Offset:
        return event.get_content_offset_capture(self) + self.scroll_offset

    def _animate_once(self) -> None:
        if self.board and self.board.animating:
            self.board.animate()
            self.show()
        else:
            self._animation.pause()

    async def _follow_intents(self) -> None:
        """Quick fingers lose nothing: an input waits for the board that it was meant for."""
        while True:
            intent, made = await self._intents.get()
            try:
                await (self._follow(intent, made) if intent else self._hint())
            except Refusal as refused:
                self.post_message(self.Said(refused.message))
            except ConnectionError:
                return  # the app is closing, and says why

    async def _hint(self) -> None:
        is_pointed_at = False
        try:
            move = await self._client.hint()
            self.show()
            race, said = self._client.race, "No move helps from here."
            if move and race and move in race.also:
                said = f"Hint: press {move[0].upper()} to {move}."
            elif move and race and move in race.legal and self.board:
                said, is_pointed_at = f"Hint: {self.board.point_at(move)}. Enter does it.", True
        finally:
            # An Enter that was meant for the hint would play some other card.
            while not (is_pointed_at or self._intents.empty()):
                self._intents.get_nowait()
        self.show()
        self.post_message(self.Said(said))
        self.reveal_cursor()

    async def _follow(self, intent: Intent, made: float) -> None:
        client = self._client
        if not (self.show() or await self._answered_soon(made)) or self.board is None:
            return
        self.board.animate(to_the_end=True)
        cursor = self.board.cursor
        move = intent(self.board)
        # It may be meant for a card that the chain is about to turn up.
        if move is None and client.pending and self.board.cursor == cursor:
            move = intent(self.board) if await self._answered_soon(made) and self.board else None
        if move and self.in_play:
            client.move(move)
        self.show()
        self.post_message(self.Said())
        self.reveal_cursor()

    async def _answered_soon(self, made: float) -> bool:
        try:
            async with asyncio.timeout(made + TYPE_AHEAD_SECONDS - time.monotonic()):
                await self._client.until(lambda: not self._client.pending)
        except TimeoutError:
            self.post_message(self.Said("Waiting for the server to show the next card."))
            return False
        self.show()
        return True
