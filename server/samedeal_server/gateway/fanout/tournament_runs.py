"""The races of a tournament's round that are played on this process."""

import asyncio
from dataclasses import dataclass
from functools import partial

from samedeal_server.gateway.fanout.broadcaster import Broadcaster
from samedeal_server.pacing import batches, in_batches
from samedeal_server.race import idling
from samedeal_server.services.live.replica import Replica
from samedeal_server.services.modes.tournaments.races import run_in
from samedeal_server.services.modes.tournaments.replica import TournamentReplica
from samedeal_server.services.services import Services
from samedeal_server.store.tournaments.rounds import Run


@dataclass(slots=True, eq=False)
class LocalRun:
    id: str
    round: int
    broadcaster: Broadcaster
    reported: tuple[int, bool] = (0, False)  # progress, and whether it was final

    @property
    def run(self) -> Run:
        return run_in(self.broadcaster.replica, self.id)

    @property
    def news(self) -> tuple[int, bool]:
        replica = self.broadcaster.replica
        return replica.race.seats[self.id].best, replica.compacted


class LocalRuns:
    """Reports the progress of this process's runs to the store, in one batch each tick."""

    def __init__(self, services: Services, replica: TournamentReplica) -> None:
        self._services, self._replica = services, replica
        self._rounds, self._races = services.store.tournament_rounds, services.tournaments.races
        self._open: dict[LocalRun, None] = {}

    @property
    def are_behind(self) -> bool:
        """Whether a race here is still open although its round has been scored."""
        oldest = next(iter(self._open), None)
        return oldest is not None and oldest.round <= len(self._replica.tournament.fields)

    @property
    def active_at(self) -> int:
        """When someone here who is still playing last moved."""
        return max((idling.last_active(each.race) for each in self._racing()), default=0)

    def add(self, local: LocalRun) -> None:
        self._open[local] = None

    def remove(self, local: LocalRun) -> None:
        """Stop tracking a run whose player has left, and report its last state."""

        async def report() -> None:
            race, run = local.broadcaster.replica.race, local.run
            if race.seats[local.id].status != "playing" and not run.is_final:
                run = await self._races.end(run.score) or run
            await self._rounds.report(self._replica.code, local.round, [run])

        if local in self._open:
            del self._open[local]
            self._services.tasks.persist(report)

    async def report(self) -> None:
        await self._report([local for local in self._open if local.news != local.reported])

    async def ask_the_idle(self) -> None:
        """Ask those who alone keep the round open whether they are still playing."""
        store, attendance = self._services.store, self._services.tournaments.attendance
        unasked = [each for each in self._racing() if not each.race.asked_at]
        if unasked and await attendance.is_held_up(self._replica, self.active_at):
            ask = partial(idling.ask, uptime=await store.uptime.read(), now=store.clock.now())
            await in_batches(lambda each: each.change(ask), unasked)

    async def end_the_closed(self) -> None:
        """End this process's races of closed rounds, so that no process has to read them all."""
        tournament = self._replica.tournament
        last = tournament.round if tournament.is_closing else len(tournament.fields)
        closed = [local for local in self._open if local.round <= last]
        for batch in batches(closed):
            await asyncio.gather(*(self._end(local) for local in batch if not local.reported[1]))
            await self._report([local for local in batch if local.news != local.reported])
            for local in batch:
                self._open.pop(local, None)

    def _racing(self) -> list[Replica]:
        replicas = (local.broadcaster.replica for local in self._open)
        return [each for each in replicas if each.race.phase == "racing" and not each.is_lost]

    async def _end(self, local: LocalRun) -> None:
        if not (replica := local.broadcaster.replica).is_lost:  # else it is left to the runner
            await self._races.close(replica)
            await local.broadcaster.ready_for_newcomer()

    async def _report(self, changed: list[LocalRun]) -> None:
        round = self._replica.tournament.round
        news = {local: local.news for local in changed if local.round == round}
        await self._rounds.report(self._replica.code, round, [local.run for local in news])
        for local, reported in news.items():
            local.reported = reported
