"""A player's hands and eyes, for Textual's pilot."""

import asyncio
import contextlib
from multiprocessing import resource_tracker

from textual.events import Key, MouseDown, MouseUp

from samedeal_client.terminal.app import SamedealApp
from samedeal_client.terminal.screens.race_screen import RaceScreen
from samedeal_client.terminal.table.canvas import Spot
from samedeal_client.terminal.table.mouse import Clicks


@contextlib.asynccontextmanager
async def terminal(client, screen=RaceScreen, size=(80, 24), **settings):
    # The test's server needs it for its solver, and it cannot start once Textual has stderr.
    resource_tracker.ensure_running()
    app = SamedealApp(client, screen and screen(client), **settings)
    app.animation_level = "none"  # the pilot waits for each one to end
    async with app.run_test(size=size, notifications=True) as pilot:
        yield Hands(client, pilot)


class Hands:
    def __init__(self, client, pilot):
        self.client, self.pilot, self.press = client, pilot, pilot.press

    @property
    def screen(self):
        return "\n".join(strip.text for strip in self.pilot.app.screen._compositor.render_strips())

    @property
    def _is_settled(self):
        """A widget has its new text at once, but the room for it only some messages later."""
        widgets = self.pilot.app.screen.walk_children(with_self=True)
        return not any(each._layout_required or each.message_queue_size for each in widgets)

    async def see(self, text):
        """Wait for a whole frame that shows the text."""
        try:
            async with asyncio.timeout(60):
                while not (self._is_settled and text in self.screen):
                    await self.pilot.pause(0.02)
        except TimeoutError:
            raise AssertionError(f"no {text!r} in\n{self.screen}") from None

    async def see_the_end(self):
        ending = (worker.wait() for worker in self.pilot.app.workers)
        await asyncio.gather(*ending, return_exceptions=True)  # the app cancels them as it exits

    async def type(self, text):
        """Quicker than `press`, which waits for the app to fall idle after each key."""
        for character in text:
            self.pilot.app.post_message(Key(character, character))
        await self.pilot.pause()

    async def click_on(self, text):
        await self.see(text)
        await self.pilot.pause()
        y, row = next(each for each in enumerate(self.screen.splitlines()) if text in each[1])
        await self.pilot.click(offset=(row.index(text), y))

    async def click_spot(self, spot, **how):
        table = self.pilot.app.screen.table
        table._clicks = Clicks()  # as after a pause: each call is a gesture of its own
        region = table.canvas.regions[spot]
        table.scroll_to_region(region, animate=False, immediate=True)
        await self.pilot.click(table, offset=region.offset - table.scroll_offset, **how)

    async def drag(self, source, target):
        """The terminal's own events, as the pilot's would skip the step that makes a click."""
        app = self.pilot.app
        await self.pilot.pause()
        table = app.screen.table
        for kind, spot in ((MouseDown, source), (MouseUp, target)):
            x, y = table.canvas.regions[spot].offset + table.region.offset - table.scroll_offset
            app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))
        await self.pilot.pause()

    async def until_move(self, n):
        await self.client.until(lambda: self.client.race.n == n)

    async def play_peaks(self, moves, *, mouse=False):
        for move in moves:
            n = self.client.race.n + 1
            spot = Spot("stock") if move == "d" else Spot("slot", int(move[1:]))
            await (self.click_spot(spot) if mouse else self._type_peaks(spot))
            await self.until_move(n)

    async def _type_peaks(self, spot):
        if spot.area == "stock":
            await self.press("space")
            return
        race = self.client.race
        rank = race.board.slots[spot.number][0]
        if sum(card is not None and card[0] == rank for card in race.board.slots) > 1:
            while self.pilot.app.screen.table.board.cursor != spot:
                await self.press("tab")
        await self.press(rank.lower())
