"""The entrants of a tournament in order, by the rounds that have been scored."""

import heapq
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise
from typing import TypeAlias

from samedeal_server.competition.tournament.field import Field, shared_places

Rank: TypeAlias = tuple[int, ...]  # the lower the better
_UNPLAYED: Rank = (0, 0, 0)
_MOVERS = 3


@dataclass(slots=True)
class Entrant:
    id: str
    since: int
    first_round: int
    points: int = 0
    progress: int = 0
    ms: int = 0
    out: int | None = None  # the round in which they were knocked out
    rank: Rank = _UNPLAYED
    rank_before: Rank = _UNPLAYED

    def plays(self, round: int) -> bool:
        return self.first_round <= round <= (self.out or round)

    def count(self, round: int, field: Field, knockout: bool) -> None:
        if self.id in field.places:
            self.progress += field.scores[self.id].progress
            self.ms += field.scores[self.id].ms
        if knockout:
            self.rank = (-round, field.places.get(self.id, len(field) + 1))
            self.out = None if field.survives(self.id) else round
        else:
            self.points += field.points(self.id)
            self.rank = (-self.points, -self.progress, self.ms)


class Standings:
    """Those who share a place are in the order in which they entered."""

    def __init__(self, entrants: Collection[Entrant], rounds: int) -> None:
        ordered = sorted(entrants, key=lambda entrant: entrant.rank)
        self.places = shared_places((entrant.rank, entrant.id) for entrant in ordered)
        self._last_place = 1 + sum(entrant.rank < _UNPLAYED for entrant in ordered)
        earlier = sorted((each.rank_before, each.id) for each in ordered) if rounds > 1 else ()
        self._before = shared_places(earlier)
        self._tied_points = {
            above.points
            for above, below in pairwise(ordered)
            if above.points and above.points == below.points and above.rank != below.rank
        }

    def add(self, id: str) -> None:
        """A newcomer changes nobody's place, so a rush of them needs no sorting."""
        self.places[id] = self._last_place

    def page(self, offset: int, limit: int) -> list[str]:
        return list(islice(self.places, offset, offset + limit))

    def is_tie_broken(self, entrant: Entrant) -> bool:
        """Whether someone in another place has the same points."""
        return entrant.points in self._tied_points

    def rose(self, id: str) -> int:
        return self._before[id] - self.places[id] if id in self._before else 0

    @cached_property
    def risers(self) -> list[str]:
        most = heapq.nlargest(_MOVERS, self.places, key=self.rose)
        return [id for id in most if self.rose(id) > 0]

    @cached_property
    def fallers(self) -> list[str]:
        most = heapq.nsmallest(_MOVERS, self.places, key=self.rose)
        return [id for id in most if self.rose(id) < 0]
