"""The races that are played: every way into a race, in a seeded mix."""

import asyncio
import logging
import random
from collections import Counter
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from typing import get_args

from bench.faults import club, going_first, match, overlap, tournament
from bench.faults.games import USUAL, any_game
from bench.faults.ledger import Ledger
from bench.faults.racer import Racer, insist
from samedeal_client import Client
from samedeal_protocol.requests import MAX_TIME_LIMIT_MS
from samedeal_protocol.tournaments import Format

log = logging.getLogger(__name__)

_HEARTBEAT_SECONDS = 4
_STUCK_SECONDS = 200  # for one race, and less than any game's time limit
_RACES_IN_A_ROW = 3
_GONE_MS = 57_000  # a minute, less the countdown


class Programme:
    def __init__(self, urls: list[str], ledger: Ledger, seed: int, most_moves: int = 40) -> None:
        self._urls, self._ledger, self._seed, self._most_moves = urls, ledger, seed, most_moves
        self._idle: list[str] = []  # the tokens of those who are in no race
        self._begun = 0
        self._peoples_queue = asyncio.Lock()
        self.evenings: list[tournament.Evening] = []
        self.played: Counter[str] = Counter()  # by kind
        self._kinds = [self._quick, self._room, self._daily, self._against_bot, self._rematch]
        self._kinds += [self._timed_out, self._ghost, self._overlapping, self._club]
        self._series = [self._points_tournament, self._knockout, self._club_tournament, self._match]
        self._kinds += [*self._series, self._deserted, self._carried_on]
        self._kinds += [self._first_in_the_queue, self._first_among_friends]
        self._kinds += [self._room, self._quick, self._daily] * 6

    async def play(
        self, races: int, at_once: int, more: Callable[[], bool] = lambda: False
    ) -> None:
        """Play at least so many races, and go on while `more()`. A finding ends it early."""

        async def lane() -> None:
            ledger = self._ledger
            while (len(ledger.races) < races or more()) and not ledger.findings:
                await self._next()

        await asyncio.gather(*(lane() for _ in range(at_once)))

    async def _next(self) -> None:
        kind = self._kinds[self._begun % len(self._kinds)]
        name = kind.__name__[1:].replace("_", " ")
        dice = random.Random(f"{self._seed}/{self._begun}")
        self._begun += 1
        races = _RACES_IN_A_ROW if kind in self._series else 1
        try:
            async with asyncio.timeout(races * _STUCK_SECONDS):
                await kind(dice)
            self.played[name] += 1
        except* Exception as failures:
            for failure in failures.exceptions:
                self._ledger.findings.append(f"{name} broke off: {failure!r}")

    async def _room(self, dice: random.Random) -> None:
        async with (
            self._racers(dice, dice.choice((2, 2, 2, 3, 4))) as players,
            self._racers(dice, dice.randint(0, 2)) as spectators,
        ):
            code = await self._gather(dice, players)
            await _together(
                *(self._play(dice, player) for player in players),
                *(spectator.watch(code) for spectator in spectators),
            )

    async def _quick(self, dice: random.Random) -> None:
        """Two join the queue, where they may meet others. A third watches the first one's race."""
        async with self._racers(dice, 3) as (first, second, spectator):
            variant = any_game(dice)

            async def play(player: Racer, *spectators: Racer) -> None:
                race = await player.find_match(variant)
                watching = (each.watch(race.code) for each in spectators)
                await _together(self._play(dice, player), *watching)

            await _together(play(first, spectator), play(second))

    async def _first_in_the_queue(self, dice: random.Random) -> None:
        """Newcomers are people, so no machine from the busy queue is paired with them."""
        if self._peoples_queue.locked():
            await self._first_among_friends(dice)
            return
        async with self._peoples_queue, self._racers(dice, 2, newcomers=True) as (first, taker):
            await going_first.from_the_queue(first, taker, self._ledger)

    async def _first_among_friends(self, dice: random.Random) -> None:
        async with self._racers(dice, 3) as racers:
            await going_first.between_friends(dice, racers, self._ledger)

    async def _overlapping(self, dice: random.Random) -> None:
        async with self._racers(dice, overlap.PLAYERS) as racers:
            await overlap.overlap(dice, racers)

    async def _daily(self, dice: random.Random) -> None:
        """A regular may have had their attempt, and then gets practice."""
        async with self._racers(dice, 1, newcomers=dice.random() < 0.6) as [player]:
            variant = any_game(dice)
            await insist(lambda: player.client.daily(variant))
            await self._play(dice, player)

    async def _against_bot(self, dice: random.Random) -> None:
        async with self._racers(dice, 1) as [player]:
            # A bot's plan for a large game takes the solver seconds, so those are few.
            variant = any_game(dice) if dice.random() < 0.3 else USUAL
            await insist(lambda: player.client.create(variant, bots=["regular"]))
            await player.client.ready()
            await self._play(dice, player)

    async def _rematch(self, dice: random.Random) -> None:
        async with self._racers(dice, 2) as players:
            await self._gather(dice, players)
            await _together(*(self._play(dice, player) for player in players))
            await _together(*(insist(player.client.rematch) for player in players))
            await _together(*(self._play(dice, player) for player in players))

    async def _timed_out(self, dice: random.Random) -> None:
        """Nobody says done, so whichever server is alive at the deadline must close the race."""
        async with self._racers(dice, 2) as players:
            await self._gather(dice, players, time_limit_ms=2000)
            await _together(*(player.play(1000, retire=False) for player in players))

    async def _club(self, dice: random.Random) -> None:
        async with self._racers(dice, 3, newcomers=True) as racers:
            await club.play(dice, racers, self._ledger)

    async def _points_tournament(self, dice: random.Random) -> None:
        await self._tournament(dice, "points")

    async def _knockout(self, dice: random.Random) -> None:
        await self._tournament(dice, "knockout")

    async def _club_tournament(self, dice: random.Random) -> None:
        await self._tournament(dice, dice.choice(get_args(Format)), in_club=True)

    async def _tournament(self, dice: random.Random, format: Format, in_club: bool = False) -> None:
        connect = partial(self._client, dice)
        self.evenings.append(await tournament.play(dice, connect, self._ledger, format, in_club))

    async def _match(self, dice: random.Random) -> None:
        async with self._racers(dice, dice.randint(3, 4)) as (fan, *players):
            code = await self._gather(dice, players, MAX_TIME_LIMIT_MS, match.FIRST_TO)
            self._ledger.findings += await match.play(dice, code, players, fan)

    async def _deserted(self, dice: random.Random) -> None:
        """One walks away, and must be through after a minute, long before the time limit."""
        async with self._racers(dice, 2) as (stayer, leaver):
            code = await self._gather(dice, [stayer, leaver])
            race = await leaver.make_moves(dice.randint(1, 5), retire=False)
            await leaver.client.leave(keep_seat=True)
            await stayer.play(dice.randint(1, 5))
            seat = (await leaver.client.join(code)).me
            await leaver.client.finished()
            if not (seat and seat.through == "gone" and (seat.through_ms or 0) >= _GONE_MS):
                self._ledger.findings.append(f"{race.code}: whoever walked away ended as {seat}")

    async def _carried_on(self, dice: random.Random) -> None:
        async with self._racers(dice, 1) as [player]:
            solo = await insist(lambda: player.client.create(any_game(dice), seats=1))
            await player.play(dice.randint(1, 5))
            practice = await insist(player.client.carry_on)
            carried = self._ledger.of(solo).acknowledged[player.client.player.id]
            self._ledger.of(practice).acknowledged[player.client.player.id] = [*carried]
            await self._play(dice, player)

    async def _ghost(self, dice: random.Random) -> None:
        async with self._racers(dice, 1) as [player]:
            solo = await insist(lambda: player.client.create(any_game(dice), seats=1))
            await self._play(dice, player)
            await insist(lambda: player.client.ghost(solo.code))
            await self._play(dice, player)

    async def _gather(
        self,
        dice: random.Random,
        players: list[Racer],
        time_limit_ms: int | None = None,
        first_to: int | None = None,
    ) -> str:
        host, *guests = (player.client for player in players)
        variant = any_game(dice)
        race = await insist(
            lambda: host.create(
                variant,
                seats=len(players),
                seed=dice.getrandbits(64),
                sealed=dice.random() < 0.3,
                listed=dice.random() < 0.3,
                time_limit_ms=time_limit_ms,
                first_to=first_to,
            )
        )
        await _together(*(guest.join(race.code) for guest in guests))
        await _together(*(client.ready() for client in (host, *guests)))
        return race.code

    async def _play(self, dice: random.Random, player: Racer) -> None:
        # One in ten plays to the end, and so may win.
        await player.play(dice.randint(1, self._most_moves * (3 if dice.random() < 0.1 else 1)))

    def _client(
        self, dice: random.Random, token: str | None = None, machine: bool = True
    ) -> Client:
        urls = dice.sample(self._urls, len(self._urls))
        return Client(
            urls,
            token=token,
            machine=machine,
            first_patience=_STUCK_SECONDS,
            heartbeat=_HEARTBEAT_SECONDS,
        )

    @asynccontextmanager
    async def _racers(
        self, dice: random.Random, count: int, newcomers: bool = False
    ) -> AsyncIterator[list[Racer]]:
        """Players come back race after race, so that ratings and histories build up."""
        async with AsyncExitStack() as connected:
            racers = []
            for _ in range(count):
                token = self._idle.pop() if self._idle and not newcomers else None
                # A newcomer does not say that it is a machine, and so is judged.
                client = self._client(dice, token, machine=not newcomers)
                racers.append(Racer(client, self._ledger, random.Random(dice.random())))
                await connected.enter_async_context(client)
            try:
                yield racers
            except BaseException:
                for racer in racers:
                    log.error("a client of a broken race last heard: %s", "; ".join(racer.trail))
                raise
        self._idle += (racer.client.token for racer in racers)


async def _together(*parts: Coroutine[object, object, object]) -> None:
    async with asyncio.TaskGroup() as group:
        for part in parts:
            group.create_task(part)
