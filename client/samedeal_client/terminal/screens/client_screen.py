"""What the menu and the race screen share: a client, and a way to ask things of it."""

from collections.abc import Awaitable, Callable

from textual.screen import Screen

from samedeal_client.client import Client
from samedeal_client.terminal.screens.leaderboard import LeaderboardDialog
from samedeal_client.terminal.words import printable
from samedeal_protocol.api import Membership
from samedeal_protocol.errors import Refusal


class ClientScreen(Screen[None]):
    def __init__(self, client: Client) -> None:
        super().__init__()
        self.client = client
        self._busy = False

    def attempt(self, request: Awaitable[object]) -> None:
        """Run a request beside the screen, and show a failure as a notification."""

        async def run() -> None:
            try:
                await request
            except (Refusal, ConnectionError) as error:
                self.app.notify(printable(str(error)), severity="warning", markup=False)

        self.app.run_worker(run())

    def attempt_once(self, request: Callable[[], Awaitable[object]]) -> None:
        """Unless the last one is still under way: a double click opens one room."""

        async def run() -> None:
            try:
                await request()
            finally:
                self._busy = False

        if not self._busy:
            self._busy = True
            self.attempt(run())

    async def show_leaderboard(
        self, variant: str, date: str = "today", club: Membership | None = None
    ) -> None:
        clubs = await self.client.clubs()
        dialog = LeaderboardDialog(self.client, variant, date, clubs, club)
        await dialog.follow()
        await self.app.push_screen_wait(dialog)
        await self.client.unfollow()
