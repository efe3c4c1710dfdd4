"""Analyses of finished runs: made a search at a time, shared by all who ask, and kept a while."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

from samedeal_server import solver
from samedeal_server.race.race import Race
from samedeal_server.race.seat import Seat
from samedeal_server.runtime.cache import Cache
from samedeal_server.runtime.tasks import Tasks
from samedeal_server.services.solving.pool import Solving
from samedeal_server.services.solving.turns import Claim

_KEPT_SECONDS = 600
_MOST_BYTES, _BYTES_A_STEP = 32 * 2**20, 2500


class _Asker(NamedTuple):
    id: str
    tell: Callable[[int], None]  # the percentage that is done


class Analyses:
    def __init__(self, tasks: Tasks, solving: Solving) -> None:
        self._solving = solving
        self._made: Cache[solver.Analysis] = Cache(tasks, _KEPT_SECONDS, _MOST_BYTES, _size)
        self._askers: dict[Hashable, list[_Asker]] = {}

    async def of(
        self, race: Race, seat: Seat, player: str, tell: Callable[[int], None]
    ) -> solver.Analysis:
        """The analysis of a seat's run, for `player`. The race must be finished and open."""
        key, asker = (race.code, race.closed_at, seat.id), _Asker(player, tell)
        # Counted apart, so that the last game's analysis cannot cost the next its deal or a hint.
        with self._solving.turn_of(f"analyses for {player}"):
            askers = self._askers.setdefault(key, [])
            askers.append(asker)
            try:
                return await self._made.get(key, partial(self._make, key, race, seat))
            finally:
                askers.remove(asker)
                if not askers:
                    del self._askers[key]

    async def _make(self, key: Hashable, race: Race, seat: Seat) -> solver.Analysis:
        def is_wanted() -> bool:
            return any(self._solving.is_here(asker.id) for asker in self._askers.get(key, ()))

        async with self._solving.analyses.take(Claim(race.variant.name, is_wanted=is_wanted)):
            # In the lane they all take their turns as one game, so they hold up no deal.
            return await self._run(key, race, seat, Claim("analyses", is_wanted=is_wanted))

    async def _run(self, key: Hashable, race: Race, seat: Seat, claim: Claim) -> solver.Analysis:
        jobs = solver.analysis_jobs(race.variant, race.deal.seed, seat.steps)
        result, told = None, None
        while True:
            try:
                job = jobs.send(result)
            except StopIteration as end:
                found: solver.Analysis = end.value
                return found
            if job.percent != told:
                told = job.percent
                for asker in self._askers.get(key, ()):
                    asker.tell(told)
            result = await self._solving.slow.run(job.run, claim)


def _size(analysis: solver.Analysis) -> int:
    return _BYTES_A_STEP * (1 + sum(len(line.steps) for line in analysis.lines))
