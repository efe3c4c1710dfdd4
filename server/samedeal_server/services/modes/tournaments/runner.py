"""Takes tournaments through their rounds. Any process may do any step, and may repeat it."""

import asyncio
import math
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeAlias, get_args

from samedeal_server.competition.tournament import lifecycle
from samedeal_server.competition.tournament.events import (
    Curtailed,
    Dealt,
    Event,
    Released,
    Removed,
    Scored,
)
from samedeal_server.competition.tournament.tournament import Tournament
from samedeal_server.pacing import in_batches
from samedeal_server.runtime.tasks import Tasks, Tick
from samedeal_server.services.modes.tournaments import calls, listings, records, screening
from samedeal_server.services.modes.tournaments.attendance import Attendance
from samedeal_server.services.modes.tournaments.races import RoundRaces
from samedeal_server.services.modes.tournaments.replica import TournamentReplica
from samedeal_server.services.modes.tournaments.replicas import TournamentReplicas
from samedeal_server.services.solving.deals import Deals
from samedeal_server.store.store import Store
from samedeal_server.store.timers import LEASE_MS, Timer, TournamentStage
from samedeal_server.store.tournaments.rounds import Run

Job: TypeAlias = Callable[[TournamentReplica], Awaitable[None]]

STAGES: tuple[TournamentStage, ...] = get_args(TournamentStage)
_PATIENCE_TICKS = 0.25


class TournamentRunner:
    def __init__(
        self,
        store: Store,
        tasks: Tasks,
        tick: Tick,
        deals: Deals,
        replicas: TournamentReplicas,
        races: RoundRaces,
        attendance: Attendance,
    ) -> None:
        self._store, self._timers = store, store.timers
        self._tasks, self._tick, self._deals = tasks, tick, deals
        self._replicas, self._races, self._attendance = replicas, races, attendance

    async def tend(self, replica: TournamentReplica) -> None:
        """Take the step that the tournament is ready for. Long jobs go on in the background."""
        await replica.log_outages()
        if replica.tournament.phase != "finished":
            round, through = replica.tournament.round, None
            running = replica.tournament.phase == "round" and not replica.tournament.is_closing
            if running:
                await screening.screen(self._store, replica, replica.newly_through())
            if running and not await self._attendance.is_awaited(replica, round):
                through = round
            announcements = self._store.announcements
            if not running and (announcements.stop or replica.tournament.is_postponed):
                await announcements.refresh()  # or two servers could undo each other
            now, stop = self._store.clock.now(), announcements.stop
            await self.turn(
                replica, partial(lifecycle.advance, now=now, through=through, stop=stop)
            )
        tournament = replica.tournament
        if tournament.is_closing:
            self._begin(replica, "score", self._score)
        elif tournament.phase == "finished" and not replica.is_wrapped_up:
            self._begin(replica, "wrap-up", self._wrap_up)
        if lifecycle.needs_deal(tournament):
            self._begin(replica, "deal", self._deal)

    async def turn(
        self, replica: TournamentReplica, decide: Callable[[Tournament], list[Event]]
    ) -> None:
        if not (events := decide(replica.require())):
            return
        # Set the timer first, so that another process carries on if this one dies after the write.
        # From then on the timer fires after every lease, until the tournament is wrapped up.
        round, now = replica.tournament.round, self._store.clock.now()
        await self._timers.by(Timer(replica.code, "tournament_running"), now + LEASE_MS)
        call = Timer(f"{replica.code}/{replica.tournament.revision}", "call_entrants")
        if is_news := any(isinstance(each, Released | Curtailed | Removed) for each in events):
            await self._timers.ensure(call, now + LEASE_MS)
        if await replica.change(decide) and is_news:
            self._tasks.spawn(self._call(replica.tournament, call))
        if not round and replica.tournament.round:
            await listings.started(self._store, replica.tournament)

    async def deal_now(self, replica: TournamentReplica) -> None:
        """Deal at once for a waiting host, even if another process is already dealing."""
        if job := replica.jobs.get("deal"):
            await asyncio.wait([job])
        await self._deal(replica)

    async def on_timer(self, timer: Timer) -> bool:
        """Take a tournament's due steps, even if nobody is connected to it."""
        code = timer.subject
        replica = await self._replicas.peek(code)
        if not replica.exists:  # a crash interrupted its creation or deletion
            await self._store.tournaments.delete(code)
        if not replica.exists or replica.is_wrapped_up:
            await self._timers.remove(code, *STAGES)
            return True
        await replica.read_play()
        await self.tend(replica)
        tournament = replica.tournament
        if tournament.round:
            await self._timers.remove(code, "tournament_waiting")
            if (due := lifecycle.due(tournament)) > self._store.clock.now():
                await self._timers.by(Timer(code, "tournament_running"), due)
        return False

    async def _call(self, tournament: Tournament, timer: Timer) -> None:
        await calls.call(self._store, tournament)
        await self._timers.remove(*timer)

    def _begin(self, replica: TournamentReplica, name: str, job: Job) -> None:
        async def run() -> None:
            try:
                async with self._store.tournaments.lease(replica.code, name, LEASE_MS) as ours:
                    if ours:
                        await replica.catch_up()
                        await job(replica)
            finally:
                del replica.jobs[name]
            if ours and replica.exists and name != "wrap-up":
                await self.tend(replica)

        if name not in replica.jobs:
            replica.jobs[name] = self._tasks.spawn(run())

    async def _deal(self, replica: TournamentReplica) -> None:
        tournament = replica.tournament
        if lifecycle.needs_deal(tournament):
            round = tournament.round + 1
            deal = await self._deals.pick(None, tournament.variant(round).name)
            await replica.change(
                lambda now: [Dealt(deal.seed)] if len(now.seeds) + 1 == round else []
            )

    async def _score(self, replica: TournamentReplica) -> None:
        round = replica.tournament.round
        if not replica.tournament.is_closing:
            return
        if replica.listener:
            await replica.listener.end_races()
        runs = await self._last_reports(replica.code, round)
        ended = await in_batches(self._races.end, (r.score for r in runs if not r.is_final))
        scored = Scored(tuple(run.score for run in (*runs, *ended) if run and run.is_final))
        await screening.screen(self._store, replica, replica.tournament.entrants)
        await replica.change(lambda now: [scored] if now.is_closing and now.round == round else [])

    async def _last_reports(self, code: str, round: int) -> list[Run]:
        """The round's runs, after waiting for as long as processes keep reporting final ones."""
        missing_before = math.inf
        while True:
            runs = [*(await self._store.tournament_rounds.runs(code, round)).values()]
            missing = sum(not run.is_final for run in runs)
            if not 0 < missing < missing_before:
                return runs
            missing_before = missing
            await self._tick.wait(_PATIENCE_TICKS)

    async def _wrap_up(self, replica: TournamentReplica) -> None:
        store, tournament = self._store, replica.tournament
        if tournament.phase != "finished":
            return
        if not await store.tournaments.is_wrapped_up(replica.code):
            await store.tournaments.shut(tournament)
            await listings.finished(store, tournament)
            await records.write_all(store, tournament)
            unplayed = await store.tournament_rounds.runs(replica.code, tournament.round + 1)
            await in_batches(self._races.end, (run.score for run in unplayed.values()))
            await store.tournament_rounds.clear(replica.code, tournament.round + 1)
            if tournament.is_cancelled:
                await store.tournaments.delete(replica.code)
            else:
                await store.tournaments.mark_wrapped_up(tournament)
        await self._timers.remove(replica.code, *STAGES)
        replica.is_wrapped_up = True
