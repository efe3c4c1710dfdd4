"""Follows the best live race, and moves on by itself."""

import asyncio
import contextlib

from samedeal_client.terminal.screens.notice import Notice
from samedeal_client.terminal.screens.race_screen import RaceScreen
from samedeal_protocol.errors import Refusal

_LOOK_AGAIN_SECONDS = 2
_LINGER_SECONDS = 6  # on a result


class LiveScreen(RaceScreen):
    def on_mount(self) -> None:
        self.run_worker(self._follow_live_races())

    def notice(self) -> Notice | None:
        if self.client.race is None or self.client.race.left:
            return Notice("No race is live right now", ["The next one will show here."])
        return super().notice()

    async def _follow_live_races(self) -> None:
        while True:
            with contextlib.suppress(Refusal, ConnectionError):
                await self._watch_the_best()
            await asyncio.sleep(_LOOK_AGAIN_SECONDS)

    async def _watch_the_best(self) -> None:
        client = self.client
        for live in (await client.api.live()).races:
            if all(player.id != client.player.id for player in live.players):
                await client.watch(live.code)
                await client.finished()
                await asyncio.sleep(_LINGER_SECONDS)
                return
