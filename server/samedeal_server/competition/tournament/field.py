"""A round's field: everyone who made progress, in order, and what each place is worth."""

from collections.abc import Iterable
from typing import TypeVar

from samedeal_server.competition.tournament.events import RoundScore

T = TypeVar("T")

_MOST_POINTS = 1000


def shared_places(ordered: Iterable[tuple[T, str]]) -> dict[str, int]:
    """The place of each id, given with its key and best first. Equal keys share a place."""
    places: dict[str, int] = {}
    place, before = 0, None
    for number, (key, id) in enumerate(ordered, 1):
        if key != before:
            place, before = number, key
        places[id] = place
    return places


class Field:
    def __init__(self, scores: Iterable[RoundScore] = ()) -> None:
        self.scores = {score.id: score for score in scores}  # also of those outside the field
        keyed = [((-s.progress, s.ms), s.id) for s in self.scores.values() if s.progress]
        self.places = shared_places(sorted(keyed))
        self.order = list(self.places)

    def __len__(self) -> int:
        return len(self.order)

    def points(self, id: str) -> int:
        size, place = len(self.order), self.places.get(id)
        return 0 if place is None else -(-_MOST_POINTS * (size - place + 1) // size)

    @property
    def cut(self) -> RoundScore | None:
        """The last of the better half, rounded up."""
        return self.scores[self.order[(len(self.order) - 1) // 2]] if self.order else None

    def survives(self, id: str) -> bool:
        """Whether an entrant goes on in a knockout. An empty field knocks nobody out."""
        cut, place = self.cut, self.places.get(id)
        return cut is None or (place is not None and place <= self.places[cut.id])
