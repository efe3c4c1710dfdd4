"""Follows the best live race, and moves on by itself."""

import asyncio
import contextlib
from typing import ClassVar

from textual.binding import Binding, BindingType

from samedeal_client.client import Client
from samedeal_client.race import Race
from samedeal_client.terminal.screens.notice import Notice
from samedeal_client.terminal.screens.race_screen import RaceScreen
from samedeal_protocol.errors import Refusal

_LOOK_AGAIN_SECONDS = 2
_LINGER_SECONDS = 6  # on a result


class LiveScreen(RaceScreen):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("n,N", "skip", "Next race")]

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._shown: dict[str, None] = {}  # the codes of live races, the least recent first

    def on_mount(self) -> None:
        self.action_skip()

    def notice(self) -> Notice | None:
        if self.client.race is None or self.client.race.left:
            return Notice("No race is live right now", ["The next one will show here."])
        return super().notice()

    def action_skip(self) -> None:
        self.run_worker(self._follow_live_races(), exclusive=True)

    async def _follow_live_races(self) -> None:
        while True:
            with contextlib.suppress(Refusal, ConnectionError):
                await self._watch_the_next()
            await asyncio.sleep(_LOOK_AGAIN_SECONDS)

    async def _watch_the_next(self) -> None:
        client = self.client
        if (code := await self._next_code()) is None:
            return
        race = await client.watch(code)
        await client.until(lambda: race.standings or race.left or _is_abandoned(race))
        if race.standings:
            await asyncio.sleep(_LINGER_SECONDS)

    async def _next_code(self) -> str | None:
        """The best race that has not been shown, or else the one that was shown longest ago."""
        me = self.client.player.id
        races = (await self.client.api.live()).races
        live = [race.code for race in races if all(player.id != me for player in race.players)]
        shown = [code for code in self._shown if code in live]
        code = next(iter([code for code in live if code not in shown] + shown), None)
        self._shown = dict.fromkeys(
            [*(each for each in shown if each != code), *filter(None, [code])]
        )
        return code


def _is_abandoned(race: Race) -> bool:
    playing = [seat for seat in race.players.values() if seat.status == "playing"]
    return bool(playing) and all(seat.connected is False for seat in playing)
