"""The one-seat race in which an entrant plays a round. Only those who connect are given one."""

from samedeal_server.competition.tournament import lifecycle
from samedeal_server.competition.tournament.events import RoundScore
from samedeal_server.competition.tournament.tournament import Tournament
from samedeal_server.race import events
from samedeal_server.race.events import Deal, Opened, Rules, Seated, Transition
from samedeal_server.race.lifecycle import KEEP_MS
from samedeal_server.race.origins import Round
from samedeal_server.race.race import Race
from samedeal_server.services.live.referee import Referee
from samedeal_server.services.live.replica import Replica
from samedeal_server.services.live.replicas import Replicas
from samedeal_server.store.store import Store
from samedeal_server.store.tournaments.rounds import Run


class RoundRaces:
    def __init__(self, store: Store, replicas: Replicas, referee: Referee) -> None:
        self._store, self._replicas, self._referee = store, replicas, referee

    async def hold(self, tournament: Tournament, round: int, id: str) -> Replica | None:
        """The entrant's race, made if need be and open until released. None after the close."""
        rounds = self._store.tournament_rounds
        code = await rounds.race_of(tournament.code, round, id)
        if code and (replica := await self._held(code)):
            return replica
        # It has no name until its player sits down, and shows no card until it is timed.
        made = await self._referee.open(self._opened(tournament, round), Seated(id))
        code = await rounds.assign(tournament.code, round, RoundScore(id, made), lost=code)
        if code != made:
            await self._referee.discard(made)
        return await self._held(code) if code else None

    async def end(self, score: RoundScore) -> Run | None:
        """Close a race, and give its result. One that never started is deleted."""
        async with self._replicas.peek(score.code) as replica:
            if replica is None:
                return None
            await self.close(replica)
            return None if replica.race.cancelled else run_in(replica, score.id)

    async def close(self, replica: Replica) -> None:
        await replica.change(_end)
        await self._referee.settle(replica)

    async def _held(self, code: str) -> Replica | None:
        async with self._replicas.peek(code) as replica:
            if replica is None or replica.race.cancelled:
                return None
            self._replicas.hold(replica)
            return replica

    def _opened(self, tournament: Tournament, round: int) -> Opened:
        rules = Rules(
            variant=tournament.variant(round).name,
            seats=1,
            time_limit_ms=tournament.time_limit_ms(round),
            undo=tournament.options.undo,
        )
        origin = Round(tournament=tournament.code, number=round)
        expires = lifecycle.due(tournament) + KEEP_MS
        return Opened(rules, Deal(tournament.seeds[round - 1]), origin, expires)


def round_of(race: Race) -> int:
    assert isinstance(race.origin, Round)
    return race.origin.number


def timing(race: Race, start: int, deadline: int) -> list[Transition]:
    """The transitions that give a race its round's start and deadline."""
    is_right = race.deadline is not None and race.deadline <= deadline
    return [] if is_right or race.phase == "finished" else [events.Timed(start, deadline)]


def run_in(replica: Replica, id: str) -> Run:
    race = replica.race
    seat = race.seats[id]
    return Run(RoundScore(id, race.code, seat.best, seat.best_ms), race.seq, replica.compacted)


def _end(race: Race) -> list[Transition]:
    if race.phase == "finished":
        return []
    return [events.Cancelled() if race.phase == "lobby" else events.Closed()]
