"""What a game provides in order to be searched."""

from collections.abc import Hashable, Iterable
from typing import Protocol, Self, TypeAlias, TypeVar

Move: TypeAlias = tuple[int, int, int]  # only the game reads it


class Position(Protocol):
    """A board packed for searching, several times quicker to play on than the rules' own."""

    @property
    def won(self) -> bool: ...

    @property
    def key(self) -> Hashable:
        """The same for positions that can be won or lost alike."""

    def cost(self) -> float:
        """How far it looks from a win."""

    def move_cost(self, move: Move) -> float:
        """What a move adds to the cost, found without playing it."""

    def safe_move(self) -> Move | None:
        """A move so plainly good that no other need be tried."""

    def moves(self, *, thorough: bool) -> Iterable[Move]:
        """Those worth trying. If `thorough`, every way to win is among them."""

    def play(self, move: Move) -> Self: ...

    def turns_a_card(self, move: Move) -> bool: ...

    def spelled(self, move: Move) -> list[str]:
        """As the rules' moves. There may be several, as in "draw twice and play the card"."""


P = TypeVar("P", bound=Position)
