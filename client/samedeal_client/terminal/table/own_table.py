"""A player's own board, and the keys and clicks that play on it."""

import asyncio
import time
from collections.abc import Callable
from typing import Any

from textual import events
from textual.geometry import Spacing
from textual.message import Message
from textual.strip import Strip

from samedeal_client.client import Client
from samedeal_client.terminal.games import family_of
from samedeal_client.terminal.games.family import Family
from samedeal_client.terminal.table.board import Board
from samedeal_client.terminal.table.canvas import Canvas
from samedeal_client.terminal.table.felt import Felt
from samedeal_protocol.errors import Refusal

Intent = Callable[[Board[Any]], str | None]  # gives the move that an input means, if any

_RANKS = {key: key.upper() for key in "a23456789tjqk"} | {"1": "A", "0": "T"}
_KEYS = {"left", "right", "up", "down", "tab", "enter", "space"}
# How long an input may wait for its board. Any longer, and it was made without seeing the cards.
TYPE_AHEAD_SECONDS = 0.5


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
        self.canvas = Canvas(0)
        self._intents: asyncio.Queue[tuple[Intent, float]] = asyncio.Queue()

    @property
    def family(self) -> Family | None:
        """None while the player has no board that can be drawn."""
        race = self._client.race
        if race is None or race.board is None:
            return None
        return family_of(self._client.games.get(race.variant), race.board)

    @property
    def in_play(self) -> bool:
        """False from 0:00 on, though the server's word of the close may still be on its way."""
        race = self._client.race
        if race is None or not race.playing:
            return False
        return race.deadline is None or self._client.now < race.deadline

    def on_mount(self) -> None:
        self.run_worker(self._follow_intents())

    def show(self) -> bool:
        """Draw the board. False if moves are in flight whose outcome cannot be drawn yet."""
        race, pending = self._client.race, self._client.pending
        family = self.family
        if race is None or race.board is None or family is None:
            self.board = None
            return True
        if self.board is None or race.code != self._code:
            self.board, self._code = family.board(race.board), race.code
        self.board.show(race.board, race.legal if self.in_play else [])
        known = not pending or self.board.foresee(pending, self._client.games[race.variant])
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

    def on_key(self, event: events.Key) -> None:
        key = event.key.lower()
        if key in _RANKS:
            self.intend(lambda board: board.type_rank(_RANKS[key]))
        elif key in _KEYS or (self.board and key in set(self.board.letters)):
            self.intend(lambda board: board.press(key))
        else:
            return
        event.prevent_default().stop()

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        spot = self.canvas.spot_at(*(offset + self.scroll_offset)) if offset else None
        # The second click of a pair would land on the card that the first uncovered.
        if spot and (event.chain == 1 or spot.area == "stock"):
            self.intend(lambda board: board.click(spot))

    async def _follow_intents(self) -> None:
        """Quick fingers lose nothing: an input waits for the board that it was meant for."""
        while True:
            intent, made = await self._intents.get()
            try:
                await self._follow(intent, made)
            except Refusal as refused:
                self.post_message(self.Said(refused.message))
            except ConnectionError:
                return  # the app is closing, and says why

    async def _follow(self, intent: Intent, made: float) -> None:
        client = self._client
        if not (self.show() or await self._answered_soon(made)) or self.board is None:
            return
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
