"""This process's copy of one race, kept in step with the log."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from samedeal_protocol.errors import Refusal
from samedeal_server.games import Board, UnknownVariant
from samedeal_server.pacing import batches, paced
from samedeal_server.race import events, lifecycle
from samedeal_server.race.events import Entry, Transition
from samedeal_server.race.origins import Round
from samedeal_server.race.race import Race
from samedeal_server.race.run import Run
from samedeal_server.race.seat import Seat
from samedeal_server.runtime.counters import Counters
from samedeal_server.runtime.tasks import Tasks, Tick
from samedeal_server.store.errors import StoreUnavailable
from samedeal_server.store.moderation.fair_play import stands
from samedeal_server.store.races.logs import Signal
from samedeal_server.store.store import Store

_GAP_TICKS = 0.05  # how long to wait for a missing entry, which is usually just behind


class Listener(Protocol):
    def moved(self, seat: Seat, progressed: bool) -> None: ...

    def changed(self, transitions: list[Transition]) -> None: ...

    def signalled(self, signal: Signal) -> None: ...

    def lost(self) -> None:
        """Called when the replica can no longer be trusted, and must be read again."""


class Writer(Protocol):
    """What a replica needs of the move pipeline that writes for a seat."""

    @property
    def checked(self) -> Run | None: ...

    def acknowledge(self, before: Board) -> None: ...

    def reconsider(self) -> None: ...

    def vacate(self) -> None: ...


class Replica:
    """A race built from its log. Entries from writes, pub/sub and reads apply once, in order."""

    def __init__(
        self,
        code: str,
        store: Store,
        tasks: Tasks,
        tick: Tick,
        counters: Counters,
        notice: Callable[["Replica", list[Transition]], None],
    ) -> None:
        self.race = Race(code)
        self.store, self.tasks, self.tick, self.counters = store, tasks, tick, counters
        self._notice = notice
        self.listener: Listener | None = None
        self.observers: set[asyncio.Event] = set()  # each is set at every transition
        self.pipelines: dict[str, Writer] = {}
        self.rematch: str | None = None
        self.compacted = False
        self.is_lost = False
        self.quiet_rounds = 0
        self.announced_revision = 0  # the last that its players' inboxes were told of
        self.settlement: asyncio.Task[None] | None = None
        self._early: dict[int, Entry] = {}
        self._catching_up = False
        self._writing = asyncio.Lock()

    async def load(self) -> None:
        await self.store.races.listen(self.race.code, self.hear, self._signalled, self.doubt)
        try:
            await self.catch_up()
        except UnknownVariant:
            raise Refusal("upgrading", "That game is newer than this server. Try again.") from None
        if self.race.phase == "finished":
            await self.refresh_names()

    async def change(self, decide: Callable[[Race], list[Transition]]) -> list[Transition]:
        """Store the transitions that `decide` returns. On a conflict, catch up and decide again."""
        async with self._writing:
            while not self.is_lost:
                try:
                    self.race.site_stop = self.store.announcements.stop
                    transitions = decide(self.race)
                    lifecycle.require_time(self.race, transitions, self.store.clock.now())
                except Refusal:
                    if await self.catch_up():
                        continue
                    raise
                if not transitions:
                    return []
                revision = self.race.revision
                if written := await self.store.races.append(self.race, transitions):
                    self.hear(written)
                    if self.race.seq < written[-1].seq:
                        await self.catch_up()
                    return transitions
                await self.catch_up()
                if self.race.revision == revision:
                    self.lose()  # nothing explains the refusal, so the log is not the one we know
        raise StoreUnavailable("The store lost its last writes.")

    async def log_outages(self) -> None:
        """Add any missing outages to the log. Call this before checking a time limit."""
        race, uptime = self.race, await self.store.uptime.current()
        race.site_uptime, race.site_stop = uptime, self.store.announcements.stop

        def decide(race: Race) -> list[Transition]:
            outage = uptime.first_after(race.outages_known_until)
            is_on = race.seq and race.phase != "finished"
            return [events.Interrupted(*outage)] if outage and is_on else []

        while decide(race):
            await self.change(decide)

    async def catch_up(self) -> bool:
        """Read and apply the log's new entries. True if there were any."""
        if self.compacted:  # its log is whole, and may be long
            if rematch := await self.store.races.rematch_of(self.race.code):
                self._signalled(["rematch", rematch])
            return False
        seq, last_at = self.race.seq, self.race.last_at
        # The last entry is read again, to see that the store has not lost it in a failover.
        log = await self.store.races.read(self.race.code, max(seq, 1))
        if log is None:
            if seq and self.race.phase != "finished":
                self.hear([Entry(self.race.seq + 1, last_at, events.Cancelled())])
        elif seq and (not log.entries or log.entries[0].at != last_at):
            self.lose()
        else:
            entries = await self._named(log.entries) if log.compacted else log.entries
            async for batch in paced(batches(entries)):
                self.hear(batch)
            self.compacted = log.compacted
            if log.rematch:
                self._signalled(["rematch", log.rematch])
        return self.race.seq > seq

    async def refresh_names(self) -> None:
        """Update a finished race's players to how they are now: renamed, deleted or marked."""
        seats = [seat for seat in self.race.seats.values() if not seat.bot]
        players = await self.store.players.shown(seat.id for seat in seats)
        for seat in seats:
            player = players[seat.id]
            mark = player.machine and await self.store.fair_play.mark(seat.id, self.race.code)
            seat.name, seat.machine, seat.marked = player.name, player.machine, stands(mark or None)

    async def unseal(self) -> None:
        """Stop hiding the deal if its tournament round is scored, or all races on it are over."""
        race, origin, store = self.race, self.race.origin, self.store
        if not race.is_secret(store.clock.now()):
            return
        if isinstance(origin, Round) and await store.tournaments.is_scored(
            origin.tournament, origin.number
        ):
            race.is_unsealed = True
        if race.deal.shared_by and await store.shared_deals.are_all_over(race.opened):
            race.is_unsealed = True

    def hear(self, entries: list[Entry]) -> None:
        if self.is_lost:
            return
        race, early = self.race, self._early
        self.quiet_rounds = 0
        for entry in entries:
            if entry.seq > race.seq:
                early[entry.seq] = entry
        transitions: list[Transition] = []
        while due := early.pop(race.seq + 1, None):
            if isinstance(due.event, events.Moved):
                if transitions:
                    self._tell(transitions)
                    transitions = []
                self._move(due, race.seats[due.event.id])
            else:
                race.apply(due)
                transitions.append(due.event)
                for pipeline in [*self.pipelines.values()]:
                    pipeline.reconsider()
        if transitions:
            self._tell(transitions)
        if early and not self._catching_up:
            self._catching_up = True
            self.tasks.spawn(self._fill_gap())

    def doubt(self) -> None:
        self.tasks.spawn(self.catch_up())

    def lose(self) -> None:
        self.is_lost = True
        for pipeline in [*self.pipelines.values()]:
            pipeline.vacate()
        if self.listener:
            self.listener.lost()

    def _move(self, entry: Entry, seat: Seat) -> None:
        # Only the seat's current pipeline can write, so this entry is its oldest move in flight.
        pipeline, before, progress = self.pipelines.get(seat.id), seat.run.board, seat.progress
        self.race.apply(entry, pipeline.checked if pipeline else None)
        if pipeline:
            pipeline.acknowledge(before)
        if self.listener:
            self.listener.moved(seat, seat.progress != progress)
        if seat.run.board.won:
            self._notice(self, [])

    def _tell(self, transitions: list[Transition]) -> None:
        if self.listener:
            self.listener.changed(transitions)
        for observer in self.observers:
            observer.set()
        self._notice(self, transitions)

    def _signalled(self, signal: Signal) -> None:
        if signal[0] == "rematch":
            if signal[1] == self.rematch:
                return
            self.rematch = signal[1]
        if self.listener:
            self.listener.signalled(signal)

    async def _fill_gap(self) -> None:
        try:
            while self._early and not self.is_lost:
                seq = self.race.seq
                await self.tick.wait(_GAP_TICKS)
                if self._early and self.race.seq == seq and not await self.catch_up():
                    self.lose()
        except StoreUnavailable:
            self.lose()
        finally:
            self._catching_up = False

    async def _named(self, entries: list[Entry]) -> list[Entry]:
        """Fill in players' names, which a compacted log leaves out."""
        nameless = {
            i: event
            for i, (_, _, event) in enumerate(entries)
            if isinstance(event, events.Seated | events.Renamed) and not event.name
        }
        names = await self.store.players.names(event.id for event in nameless.values())
        for i, event in nameless.items():
            entries[i] = entries[i]._replace(event=replace(event, name=names[event.id]))
        return entries
