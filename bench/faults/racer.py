"""One client's part in one race, as a player or a spectator, noted in the ledger."""

import asyncio
import random
from collections import deque
from collections.abc import Awaitable, Callable
from typing import TypeVar

from bench.faults.ledger import Ledger
from samedeal_client import Client, Event, Interrupted, Race, Refusal
from samedeal_protocol.replies import Error, Finished, Moved, Pong, Progress, Snapshot, Watchers

T = TypeVar("T")

_TOO_LATE = {"race_over", "you_are_through"}
_TELLING = ("type", "online", "code", "phase", "round", "reason", "request")


class Racer:
    def __init__(self, client: Client, ledger: Ledger, dice: random.Random) -> None:
        self.client, self._ledger, self._dice = client, ledger, dice
        self.trail: deque[str] = deque(maxlen=12)  # the last events, to explain a failure
        client.listen(self._hear)

    async def play(self, most: int, *, retire: bool = True) -> None:
        """Make up to about `most` moves, then see the race out."""
        race = await self.make_moves(most, retire=retire)
        await self.client.finished()
        if race.rewinds:
            self._note(race, "an acknowledged move was lost from a player's board")

    async def make_moves(self, most: int, *, retire: bool = True) -> Race:
        race = await self.client.started()
        made = self._ledger.of(race).acknowledged.setdefault(self.client.player.id, [])
        try:
            while race.playing and race.legal and len(made) < most:
                moves = self._choose(race)
                for move, stored in [(move, self.client.move(move)) for move in moves]:
                    made.append((await stored, move))
                    self._ledger.moves += 1
                await asyncio.sleep(self._dice.uniform(0, 0.1))
            if retire and race.playing:
                await self.client.done()
        except Refusal as refusal:
            # One who is offline at a round's close comes back to the table, and not to a seat.
            missed_the_close = race.room.tournament and race.phase == "finished"
            if refusal.code not in _TOO_LATE and not missed_the_close:
                self._note(race, f"a player was refused with {refusal.code}: {refusal}")
                await self.client.done()
        return race

    async def find_match(self, variant: str) -> Race:
        """Whoever is away too long after the pairing finds the race gone, and queues again."""
        while True:
            await self.client.queue(variant)
            try:
                return await self.client.started()
            except Refusal:
                race = self.client.race
                if not (race and race.left and (race.left.reason == "expired" or race.room.first)):
                    raise

    async def watch(self, code: str) -> None:
        race = await self.client.watch(code)
        await self.client.finished()
        self._ledger.of(race).spectators += 1

    def _choose(self, race: Race) -> list[str]:
        """One move, or several to have in flight at once."""
        move = self._dice.choice([move for move in race.legal if move != "d"] or race.legal)
        if race.room.undo and race.progress < race.goal - 1 and self._dice.random() < 0.2:
            return [move, "undo", "redo"]
        return [move]

    def _hear(self, event: Event) -> None:
        race = self.client.race
        if not isinstance(event, Moved | Progress | Pong | Watchers):
            told = " ".join(str(getattr(event, name)) for name in _TELLING if hasattr(event, name))
            if not self.trail or self.trail[-1] != told:
                self.trail.append(told)
        if isinstance(event, Snapshot):
            self._ledger.tokens[self.client.player.id] = self.client.token
        if race and race.room.first and (race.pending or race.phase != "finished"):
            rivals = (seat for seat in race.players.values() if seat is not race.me)
            if race.phase != "finished" and any(seat.board or seat.shape for seat in rivals):
                self._note(race, "a rival's cards were shown before the close")
            if race.seed:
                self._note(race, "the seed was shown before the close")
        elif isinstance(event, Finished) and race and race.code == event.code:
            account = self._ledger.of(race)
            account.standings.append(event.standings)
            if race.me and race.me.through == "gone":  # a match goes on while one is offline
                account.acknowledged.setdefault(race.me.id, [])
        elif isinstance(event, Error) and event.code == "server_error":
            self._ledger.findings.append(f"a server failed at {event.request}")

    def _note(self, race: Race, finding: str) -> None:
        self._ledger.findings.append(f"{race.code}: {finding}")


async def insist(ask: Callable[[], Awaitable[T]]) -> T:
    """Ask again, as a person would, after a drop or while the solver is busy."""
    while True:
        try:
            return await ask()
        except Interrupted:
            continue
        except Refusal as refusal:
            if refusal.code != "solver_busy":
                raise
            await asyncio.sleep(0.2)
