"""The one-seat race in which an entrant plays a round. Only those who connect are given one."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from typing import TypeVar

from samedeal_server.competition.tournament import lifecycle
from samedeal_server.competition.tournament.events import Score
from samedeal_server.competition.tournament.tournament import Tournament
from samedeal_server.race import events
from samedeal_server.race.events import Seated, Terms, Transition
from samedeal_server.race.lifecycle import KEEP_MS
from samedeal_server.race.race import Race
from samedeal_server.services.live.referee import Referee
from samedeal_server.services.live.replica import Replica
from samedeal_server.services.live.replicas import Replicas
from samedeal_server.store.store import Store
from samedeal_server.store.tournament_rounds import Run

T = TypeVar("T")
R = TypeVar("R")

AT_ONCE = 200  # enough to share a sync to disk, and few enough to let moves in between


async def in_batches(work: Callable[[T], Awaitable[R]], items: Iterable[T]) -> list[R]:
    todo, done = list(items), list[R]()
    for first in range(0, len(todo), AT_ONCE):
        done += await asyncio.gather(*map(work, todo[first : first + AT_ONCE]))
    return done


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
        made = await self._referee.open(self._terms(tournament, round), Seated(id))
        code = await rounds.assign(tournament.code, round, Score(id, made), lost=code)
        if code != made:
            await self._referee.discard(made)
        return await self._held(code) if code else None

    async def end(self, score: Score) -> Run | None:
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

    def _terms(self, tournament: Tournament, round: int) -> Terms:
        return Terms(
            kind="tournament",
            variant=tournament.variant(round).name,
            seed=tournament.seeds[round - 1],
            expires=lifecycle.due(tournament) + KEEP_MS,
            seats=1,
            time_limit_ms=tournament.time_limit_ms(round),
            undo=tournament.options.undo,
            tournament=tournament.code,
            round=round,
        )


def timing(race: Race, start: int, deadline: int) -> list[Transition]:
    """What puts a race on its round's clock."""
    is_right = race.deadline is not None and race.deadline <= deadline
    return [] if is_right or race.phase == "finished" else [events.Timed(start, deadline)]


def run_in(replica: Replica, id: str) -> Run:
    race = replica.race
    seat = race.seats[id]
    return Run(Score(id, race.code, seat.best, seat.best_ms), race.seq, replica.compacted)


def _end(race: Race) -> list[Transition]:
    if race.phase == "finished":
        return []
    return [events.Cancelled() if race.phase == "lobby" else events.Closed()]
