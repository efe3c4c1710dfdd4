"""Making a tournament, entering it and hosting it, with the parts that run it."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial

from samedeal_protocol.codes import random_code
from samedeal_protocol.errors import Refusal
from samedeal_protocol.tournaments import TournamentHeading, TournamentRecord
from samedeal_server.competition.tournament import entering, hosting, lifecycle, summaries
from samedeal_server.competition.tournament.events import Announced, Entry, Event
from samedeal_server.competition.tournament.tournament import Tournament
from samedeal_server.runtime.tasks import Tasks, Tick
from samedeal_server.services.live.heartbeat import Heartbeat
from samedeal_server.services.live.referee import Referee
from samedeal_server.services.live.replicas import Replicas
from samedeal_server.services.modes.tournaments import calls, listings, records, screening
from samedeal_server.services.modes.tournaments.attendance import Attendance
from samedeal_server.services.modes.tournaments.races import RoundRaces
from samedeal_server.services.modes.tournaments.replica import TournamentReplica
from samedeal_server.services.modes.tournaments.replicas import TournamentReplicas
from samedeal_server.services.modes.tournaments.runner import TournamentRunner
from samedeal_server.services.solving.deals import Deals
from samedeal_server.store.store import Store
from samedeal_server.store.timers import LEASE_MS, Timer


class Tournaments:
    def __init__(
        self,
        store: Store,
        tasks: Tasks,
        tick: Tick,
        replicas: Replicas,
        referee: Referee,
        deals: Deals,
        heartbeat: Heartbeat,
    ) -> None:
        self._store, self._deals = store, deals
        self.replicas = TournamentReplicas(store)
        self.races = RoundRaces(store, replicas, referee)
        self.attendance = Attendance(store, tasks, heartbeat)
        self.runner = TournamentRunner(
            store, tasks, tick, deals, self.replicas, self.races, self.attendance
        )

    async def create(self, announced: Announced) -> TournamentReplica:
        host = announced.host
        if announced.options.listed and host and not await self._store.players.is_ranked(host):
            raise entering.shut_out("banned")
        replica = await self.replicas.find(await self._open(announced))
        await listings.announced(self._store, replica.tournament)
        self._deals.expect(replica.tournament.variant(1).name)
        if host:
            await records.note(self._store, replica.tournament, host)
            self._store.inboxes.announce(host, "unfinished")
        return replica

    async def schedule(self, announced: Announced, at: int) -> TournamentReplica:
        """The scheduled tournament for that time, made if need be. All callers get the same."""
        store = self._store
        if (code := await store.tournament_lists.scheduled(at)) is None:
            made = await self._open(announced)
            if (code := await store.tournament_lists.schedule(at, made)) != made:
                await store.tournaments.delete(made)
                await store.timers.remove(made, "tournament_waiting")
        replica = await self.replicas.find(code)
        await listings.announced(store, replica.tournament)
        return replica

    async def enter(self, replica: TournamentReplica, id: str, resume: bool) -> None:
        decide = partial(entering.enter, id=id, resume=resume)
        if decide(replica.require()):
            await records.note(self._store, replica.tournament, id)
            await calls.expect(self._store, replica.tournament)
        while await replica.change(decide):
            pass  # deciding again refuses one who lost the last place to another
        self._store.inboxes.announce(id, "unfinished")

    async def withdraw(self, replica: TournamentReplica, id: str) -> None:
        if await replica.change(partial(entering.withdraw, id=id)):
            await records.write(self._store, replica.tournament, id)

    async def of(self, id: str) -> list[TournamentRecord]:
        """All the player's tournaments, unlisted ones included, so not for others to see."""
        return await records.of(self._store, self.replicas, id, private=True)

    async def unfinished(self, id: str) -> list[TournamentHeading]:
        """Those that the player hosts or has entered, and that are not over, newest first."""
        codes = [record.code for record in await self.of(id) if record.phase != "finished"]
        found = [summaries.heading((await self.replicas.peek(code)).tournament) for code in codes]
        hosts = await self._store.players.shown(each.host.id for each in found if each.host)
        for each in found:
            each.host = each.host and hosts[each.host.id]
        return found

    async def withdraw_everywhere(self, id: str) -> None:
        """Withdraw a player who is being deleted. Standings keep their row, with no name."""
        for record in await self.of(id):
            if record.phase == "waiting":
                with suppress(Refusal):  # it was called off just now
                    replica = await self.replicas.find(record.code)
                    await self.withdraw(replica, id)
                    if replica.tournament.options.starts_at is None:  # nobody else can start it
                        await self.host(replica, id, partial(hosting.finish, now=0))

    @asynccontextmanager
    async def leaving_club(self, club: str, id: str) -> AsyncIterator[None]:
        """Wrap the end of a membership, so that its tournaments follow even after a crash."""
        async with self._store.timers.job("leave_club", job := f"{club}:{id}"):
            yield
            await self.finish_leaving_club(job)

    async def finish_leaving_club(self, job: str) -> None:
        """Take someone who is no longer a member out of the club's unfinished tournaments."""
        club, id = job.split(":")
        if not await screening.has_left_club(self._store, club, id):
            return
        for record in await self.of(id):
            if record.phase != "finished":
                with suppress(Refusal):  # it was called off just now
                    replica = await self.replicas.find(record.code)
                    if replica.tournament.options.club == club:
                        await self.runner.turn(replica, partial(entering.leave_club, id=id))
                        await records.write(self._store, replica.tournament, id)

    async def host(
        self, replica: TournamentReplica, id: str, decide: Callable[[Tournament], list[Event]]
    ) -> None:
        await replica.catch_up()
        hosting.require_host(replica.require(), id)
        await self.runner.turn(replica, decide)

    async def start(self, replica: TournamentReplica, id: str) -> None:
        await replica.catch_up()
        tournament = replica.require()
        hosting.require_host(tournament, id)
        if tournament.phase != "round":  # else it is the second of a double tap
            round = tournament.round + 1
            await self.runner.deal_now(replica)
            now, stop = self._store.clock.now(), self._store.announcements.stop
            await self.runner.turn(replica, partial(hosting.start, round=round, now=now, stop=stop))

    async def _open(self, announced: Announced) -> str:
        store = self._store
        while True:
            code = random_code()
            draft, now = Tournament(code), store.clock.now()
            draft.apply(Entry(0, now, announced))
            due = max(lifecycle.due(draft), now + LEASE_MS)
            await store.timers.by(Timer(code, "tournament_waiting"), due)
            if await store.tournaments.reserve(code) and await store.tournaments.append(
                Tournament(code), [announced]
            ):
                return code
