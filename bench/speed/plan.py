"""How big a run is, and the order in which its contenders take their turns."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import TypeVar

import click

from bench.speed.load import Window, p99_ms
from bench.speed.systems.samedeal import Samedeal

T = TypeVar("T")


@dataclass(frozen=True)
class Plan:
    rounds: int
    quick: bool

    def size(self, full: T, tiny: T) -> T:
        return tiny if self.quick else full

    def samedeal(self, processes: int = 1, apart: bool = False) -> Samedeal:
        return Samedeal(processes, apart)

    def turns(self, contenders: Collection[T]) -> Iterator[T]:
        """Each contender once a round, and each round begun by the next."""
        order = [*contenders]
        for _ in range(self.rounds):
            yield from order
            order = order[1:] + order[:1]


def tell(what: str, window: Window) -> Window:
    """Show a window as soon as it is over."""
    click.echo(
        f"  {what}: {window.moves:,} moves in {window.seconds:.1f} s, "
        f"{window.micros_per_move:.0f} µs each ({1e6 * window.cpu.store / window.moves:.0f} in "
        f"the store), seen p99 {p99_ms(window.seen):.1f} ms; load {window.load_share:.0%} busy"
        + "; fell behind"
        * window.fell_behind,
        err=True,
    )
    return window
