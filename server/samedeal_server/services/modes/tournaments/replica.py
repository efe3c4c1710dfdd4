"""This process's copy of one tournament, read from the store whenever it is needed fresh."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Protocol

from samedeal_protocol.errors import Refusal
from samedeal_server.competition.tournament.events import Entry, Event, Interrupted, Signing
from samedeal_server.competition.tournament.field import Field
from samedeal_server.competition.tournament.summaries import Play
from samedeal_server.competition.tournament.tournament import Tournament
from samedeal_server.pacing import paced
from samedeal_server.store.store import Store
from samedeal_server.store.tournaments.rounds import Run

_NO_PLAY = Play(0, Field(), ())


class Listener(Protocol):
    def wake(self) -> None:
        """Called when the tournament has changed."""

    async def end_races(self) -> None:
        """End this process's races of a round that has closed."""


class TournamentReplica:
    def __init__(self, code: str, store: Store) -> None:
        self.code, self._store = code, store
        self.tournament = Tournament(code)
        self.play, self.play_read_at = _NO_PLAY, 0.0
        self.listener: Listener | None = None
        self.here: Counter[str] = Counter()  # entrants' connections to this process
        self.jobs: dict[str, asyncio.Task[None]] = {}
        self.is_wrapped_up = False
        self._is_deleted = False
        self._runs: Mapping[str, Run] = {}
        self._through: set[str] = set()
        self._reading = asyncio.Lock()
        self._reads_begun = self._last_read = 0

    @property
    def exists(self) -> bool:
        return bool(self.tournament.seq) and not self._is_deleted

    def require(self) -> Tournament:
        if not self.exists or self.tournament.is_cancelled:
            raise unknown(self.code)
        return self.tournament

    async def change(self, decide: Callable[[Tournament], list[Event]]) -> list[Event]:
        """Store the events that `decide` returns. On a conflict, catch up and decide again."""
        while events := decide(self.require()):
            written = await self._store.tournaments.append(self.tournament, events)
            if written and written[0].seq == self.tournament.seq + 1:
                self._apply(written)
            else:
                await self.catch_up()
            if written:
                break
        return events

    async def log_outages(self) -> None:
        """Add any missing outages to the log. Call this before checking a time limit."""
        uptime = await self._store.uptime.current()

        def decide(tournament: Tournament) -> list[Event]:
            outage = uptime.first_after(tournament.outages_known_until)
            return [Interrupted(*outage)] if outage and tournament.phase != "finished" else []

        while self.exists and decide(self.tournament):
            await self.change(decide)

    async def catch_up(self) -> None:
        """Read the log's new entries. Callers share one read, which starts after they ask."""
        asked = self._reads_begun
        async with self._reading:
            if self._last_read <= asked:
                self._reads_begun += 1
                await self._read()
                self._last_read = self._reads_begun

    async def read_play(self) -> None:
        """Read the progress of the running round."""
        self.play_read_at = time.monotonic()
        round = self.tournament.round
        if self.tournament.phase != "round":
            self.play, self._runs = _NO_PLAY, {}
            return
        runs = await self._store.tournament_rounds.runs(self.code, round)
        entrants = self.tournament.entrants
        runs = {id: run for id, run in runs.items() if id in entrants}
        if runs != self._runs or round != self.play.round:
            through = {id for id, run in runs.items() if run.is_final}
            self.play = Play(round, Field(run.score for run in runs.values()), through)
            self._runs = runs

    def newly_through(self) -> set[str]:
        """The entrants whose runs have ended, and so been judged, since the last call."""
        through = {id for id, run in self._runs.items() if run.is_final}
        new, self._through = through - self._through, through
        return new

    async def _read(self) -> None:
        seq, last_at = self.tournament.seq, self.tournament.last_at
        # The last entry is read again, to see that the store has not lost it in a failover.
        entries = await self._store.tournaments.read(self.code, max(seq, 1))
        self._is_deleted = entries is None
        if entries is None:
            return
        if seq and (not entries or entries[0].at != last_at):
            whole = await self._store.tournaments.read(self.code, 1) or []
            self.tournament = Tournament(self.code)
            self._apply(whole)
            return
        async for entry in paced(entries):
            if entry.seq > self.tournament.seq:
                self._apply([entry])

    def _apply(self, entries: list[Entry]) -> None:
        for entry in entries:
            self.tournament.apply(entry)
            if self.listener and not isinstance(entry.event, Signing):
                self.listener.wake()


def unknown(code: str) -> Refusal:
    return Refusal(
        "unknown_code", "There is no tournament {race}. It may have been called off.", race=code
    )
