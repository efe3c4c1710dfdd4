"""Visitors come at random, and play quick matches of one game until their time is up."""

import asyncio
import random
from contextlib import suppress
from dataclasses import dataclass
from statistics import median

from bench.faults.games import any_game
from bench.faults.servers import DAY_MS
from bench.going_first.site import open_site, opening
from bench.going_first.timeline import Timeline
from samedeal_client import Client, Race
from samedeal_protocol.races import MAX_WAITING_RUNS
from samedeal_server.games import VARIANTS
from samedeal_server.gateway.server import Server
from samedeal_server.store.races.stock import Shelf

_STAY_MS = 10 * 60_000
_RACE_MS = 60_000, 180_000  # the shortest and the longest run
_PATIENCE_MS = 60_000  # in the queue, for whoever will not go first
_GO_FIRST_MS, _BOT_MS = 5000, 10_000  # when the server offers these
_PAIRING_SECONDS = 0.5  # real time, in which the server pairs two whose ratings are near


@dataclass
class Try:
    """One visit to the queue."""

    player: str
    code: str | None = None  # None if they gave up, and played the bot
    through_at: int = 0
    went_first: bool = False
    wait_ms: int | None = None  # for the result, if the rival was a person


@dataclass(frozen=True)
class Report:
    tries: list[Try]

    @property
    def share(self) -> float:
        return sum(each.wait_ms is not None for each in self.tries) / len(self.tries)

    def median_wait_ms(self, only_first: bool = False) -> float | None:
        tries = (each for each in self.tries if each.went_first or not only_first)
        waits = [each.wait_ms for each in tries if each.wait_ms is not None]
        return median(waits) if waits else None


async def simulate(seed: int, days: int, visitors_a_day: int, goes_first: bool) -> Report:
    """A run that still waits at the end counts as having no rival."""
    dice = random.Random(seed)
    async with open_site() as (server, clock):
        crowd = _Crowd(server, Timeline(clock), goes_first)
        arrivals = [clock.now + dice.randrange(days * DAY_MS) for _ in range(days * visitors_a_day)]
        await crowd.timeline.run(crowd.visit(at, random.Random(dice.random())) for at in arrivals)
        for each in crowd.tries:
            result = each.code and await server.services.store.results.get(each.player, each.code)
            if result and result.rating and any(not rival.bot for rival in result.opponents):
                each.wait_ms = max(0, result.at - each.through_at)
    return Report(crowd.tries)


class _Crowd:
    def __init__(self, server: Server, timeline: Timeline, goes_first: bool) -> None:
        self._server, self.timeline, self._goes_first = server, timeline, goes_first
        self._queueing: list[str] = []  # the game of each who is in the queue
        self.tries: list[Try] = []

    async def visit(self, at: int, dice: random.Random) -> None:
        timeline, variant = self.timeline, any_game(dice)
        await timeline.sleep(at)
        async with Client(f"127.0.0.1:{self._server.port}") as client:
            while timeline.now < at + _STAY_MS:
                self.tries.append(this := Try(client.player.id))
                race = await self._find_race(client, variant)
                length_ms = min(dice.randint(*_RACE_MS), VARIANTS[variant].time_limit_ms - 1)
                if race:
                    this.code, this.went_first = race.code, race.room.first == this.player
                    await self._play(client, race, length_ms)
                    this.through_at = timeline.now
                else:
                    await client.leave()
                    await timeline.sleep(timeline.now + length_ms)

    async def _find_race(self, client: Client, variant: str) -> Race | None:
        timeline, since, store = self.timeline, self.timeline.now, self._server.services.store
        await store.stock.put(Shelf(variant, True, "easy"), opening(variant)[0], room=100)
        has_room = len(await store.runs.of(client.player.id)) < MAX_WAITING_RUNS

        def is_paired() -> bool:
            return not client.queued

        await client.queue(variant)
        self._queueing.append(variant)
        try:
            if self._queueing.count(variant) > 1:
                with suppress(TimeoutError):
                    await asyncio.wait_for(client.until(is_paired), _PAIRING_SECONDS)
            if not self._goes_first:
                await timeline.sleep(since + _PATIENCE_MS, is_paired)
            elif has_room:
                await timeline.sleep(since + _GO_FIRST_MS, is_paired)
                await client.until(lambda: is_paired() or client.go_first_offered)
                return client.race if is_paired() else await client.go_first()
            else:
                await timeline.sleep(since + _BOT_MS, is_paired)
                with suppress(TimeoutError):  # no message says that there is no run
                    await asyncio.wait_for(client.until(is_paired), _PAIRING_SECONDS / 10)
            return client.race if is_paired() else None
        finally:
            self._queueing.remove(variant)

    async def _play(self, client: Client, race: Race, length_ms: int) -> None:
        """Make the opening moves, and stop once the run has lasted so long."""
        timeline = self.timeline
        await client.until(lambda: race.start)
        await timeline.sleep(start := race.start or 0)
        await client.started()
        for move in opening(race.variant)[1]:
            await client.move(move)
        await timeline.sleep(start + length_ms, lambda: not race.playing)
        await client.done()
        if race.room.first == client.player.id:
            await client.finished()
        elif all(seat.status != "playing" for seat in race.players.values() if not seat.recorded):
            await client.finished()  # so that the clock does not jump before the close
