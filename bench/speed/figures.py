"""What a measure finds: a value for each round, and a target where there is one."""

import math
import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from bench.speed.load import Window

# For each system, the p99 in milliseconds at each number of moves a second, for each round.
Curves: TypeAlias = dict[str, dict[int, list[float]]]


@dataclass(frozen=True)
class Figure:
    label: str
    unit: str
    values: Sequence[float]
    most: float | None = None  # the target
    is_headline: bool = False  # one of the dozen with which the docs open

    @property
    def median(self) -> float:
        return statistics.median(self.values)

    def cells(self) -> list[str]:
        low, high = min(self.values), max(self.values)
        spread = f"{_rounded(low)} to {_rounded(high)}" if low < high else ""
        target = "" if self.most is None else f"at most {self.most:,g} {self.unit}".strip()
        middle = f"{_rounded(self.median)} {self.unit}".strip()
        return [self.label, middle, spread, target, self.verdict]

    @property
    def verdict(self) -> str:
        if self.most is None:
            return ""
        if self.median <= self.most:
            return "met"
        return "borderline" if min(self.values) <= self.most else "missed"


@dataclass
class Findings:
    figures: list[Figure]
    curves: Curves = field(default_factory=dict)


def headline(figure: Figure) -> Figure:
    return replace(figure, is_headline=True)


def cost(label: str, windows: Sequence[Window]) -> Figure:
    """CPU per move, which is comparable only between servers that kept up."""
    caveat = " (fell behind the load)" if any(window.fell_behind for window in windows) else ""
    return Figure(label + caveat, "µs", [window.micros_per_move for window in windows])


def ratio(label: str, ours: Figure, theirs: Figure, most: float | None = None) -> Figure:
    """Taken within each round, so that a slow spell of the machine falls on both sides."""
    return Figure(label, "×", _paired(lambda a, b: a / b if b else math.inf, ours, theirs), most)


def excess(label: str, ours: Figure, theirs: Figure, most: float) -> Figure:
    return Figure(label, ours.unit, _paired(lambda a, b: a - b, ours, theirs), most)


def _paired(combine: Callable[[float, float], float], ours: Figure, theirs: Figure) -> list[float]:
    return [combine(a, b) for a, b in zip(ours.values, theirs.values, strict=True)]


def _rounded(value: float) -> str:
    if abs(value) >= 100 or value == int(value):
        return f"{value:,.0f}"
    return f"{value:.1f}" if abs(value) >= 10 else f"{value:.2f}"
