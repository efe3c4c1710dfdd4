"""Finds the last position of a run that can be won, one search at a time."""

from collections.abc import Callable, Generator
from functools import partial
from math import log
from typing import Any, NamedTuple, TypeAlias, TypeVar

from samedeal_server.games.strategy import Budgets
from samedeal_server.solver.attempts import Attempt
from samedeal_server.solver.probes import Probe, Win, probe

T = TypeVar("T")


class Job(NamedTuple):
    """A piece of an analysis that any process can run. It is about one search at most."""

    run: Callable[[], Any]
    percent: int  # of the analysis that is done before it


# Yields each job, is sent its result, and in the end returns its own.
Jobs: TypeAlias = Generator[Job, Any, T]


class TurningPoint:
    """A win from one position shows that all before it can be won, and a proof that one is lost
    holds for all after it. A search that runs out shows nothing.
    """

    def __init__(self, attempt: Attempt, length: int, budgets: Budgets, total: int) -> None:
        self._attempt, self._length, self._budgets = attempt, length, budgets
        self._total = self._left = total
        self._undecided: dict[int, int] = {}  # the largest budget that a place has had
        self.from_deal: Win | None = None
        self.win: Win | None = None  # the latest
        self.lost = length  # the first place that is proven lost

    @property
    def won(self) -> int:
        return self.win.place if self.win else -1

    @property
    def percent(self) -> int:
        """An estimate, which never falls."""
        narrowed = 1 - log(self.lost - self.won) / log(self._length + 1)
        return round(90 * max(0.7 * narrowed, 1 - self._left / self._total))

    def find(self) -> Jobs[None]:
        """Bisect with small searches, and keep the large ones for where they can settle it."""
        full, quick = self._budgets.full, self._budgets.quick
        medium = max(quick, full // 5)
        for budget in (quick, medium, full):
            before = None
            while before != self.won:
                before = self.won
                yield from self._search(self.won + 1, budget)
                yield from self._search(self._length - 1, min(budget, full // 2))
                yield from self._bisect(min(budget, medium))

    def _bisect(self, budget: int) -> Jobs[None]:
        high = self.lost
        while high - self.won > 1:
            middle = (self.won + high) // 2
            yield from self._search(middle, budget)
            if self.won < middle:
                high = middle

    def _search(self, place: int, budget: int) -> Jobs[None]:
        budget = min(budget, self._left)
        if not self.won < place < self.lost or budget <= self._undecided.get(place, 0):
            return
        found: Probe = yield Job(partial(probe, self._attempt, place, budget), self.percent)
        self._left = max(0, self._left - found.spent)
        if found.latest:
            self.win = found.latest
            if place == 0:
                self.from_deal = Win(0, found.solution.moves)
        elif found.solution.winnable is False:
            self.lost = place
        else:
            self._undecided[place] = budget
