"""The measures, by the names that `--only` takes."""

from collections.abc import Awaitable, Callable

from bench.speed.figures import Findings
from bench.speed.measures import moves
from bench.speed.plan import Plan

MEASURES: dict[str, Callable[[Plan], Awaitable[Findings]]] = {
    "moves": moves.measure,
}
