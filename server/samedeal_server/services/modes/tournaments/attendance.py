"""Who is connected to a tournament, and so whom a round has to wait for."""

from samedeal_server.race.absence import GONE_MS
from samedeal_server.race.idling import IDLE_MS
from samedeal_server.runtime.tasks import Tasks
from samedeal_server.services.live.heartbeat import Heartbeat
from samedeal_server.services.modes.tournaments.replica import TournamentReplica
from samedeal_server.store.store import Store

_QUIT = 0  # stored as the time of leaving for one who left for good


class Attendance:
    """Tracks entrants' connections. Each process writes only its own, so tabs never conflict."""

    def __init__(self, store: Store, tasks: Tasks, heartbeat: Heartbeat) -> None:
        self._store, self._rounds = store, store.tournament_rounds
        self._tasks, self._heartbeat = tasks, heartbeat

    def arrive(self, replica: TournamentReplica, id: str) -> None:
        replica.here[id] += 1
        self._note(replica, id, self._store.clock.now())

    def depart(self, replica: TournamentReplica, id: str, for_good: bool) -> None:
        """Record a disconnection. A round does not wait for one who leaves `for_good`."""
        replica.here[id] -= 1
        if not replica.here[id]:
            del replica.here[id]
            self._note(replica, id, _QUIT if for_good else self._store.clock.now())

    async def stay(self, replica: TournamentReplica, active_at: int) -> None:
        """Record that this process's entrants are still here, and the time of their last move."""
        if replica.here:
            now = self._store.clock.now()
            await self._rounds.stay(replica.code, self._heartbeat.process, now, active_at)

    async def is_held_up(self, replica: TournamentReplica, active_at: int) -> bool:
        """Whether only idle players keep the round open: some are through, and nobody is moving."""
        now, uptime = self._store.clock.now(), self._store.uptime.known
        return (
            bool(replica.play.through)
            and now >= uptime.after(active_at, IDLE_MS)
            and now >= uptime.after(await self._rounds.last_active(replica.code), IDLE_MS)
        )

    async def is_awaited(self, replica: TournamentReplica, round: int) -> bool:
        """Whether anyone in the round is neither through nor gone."""
        tournament, play = replica.tournament, replica.play
        through = play.through if play.round == round else ()
        seen = {
            id: tournament.entrants[id].since
            for id in tournament.players(round)
            if id not in through
        }
        if not seen or not seen.keys().isdisjoint(replica.here):
            return bool(seen)
        sightings = [each for each in await self._rounds.sightings(replica.code) if each.id in seen]
        connected = {each.process for each in sightings if not each.has_left}
        if connected - await self._heartbeat.gone(connected):
            return True
        seen |= {each.id: each.at for each in sorted(sightings, key=lambda each: each.at)}
        last, uptime = max(seen.values()), await self._store.uptime.read()
        return last != _QUIT and self._store.clock.now() < uptime.after(last, GONE_MS)

    def _note(self, replica: TournamentReplica, id: str, at: int) -> None:
        async def note() -> None:
            # Check again at each try, so that a late retry cannot undo a later write.
            write = self._rounds.arrive if id in replica.here else self._rounds.depart
            await write(replica.code, self._heartbeat.process, id, at)

        self._tasks.persist(note)
