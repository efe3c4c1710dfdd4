"""A board made of named piles. A family says which moves are legal; this carries them out."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import ClassVar, Self

from samedeal_server.games.cards import Card
from samedeal_server.games.errors import IllegalMove
from samedeal_server.games.piles.pile import Pile


@dataclass(frozen=True, slots=True)
class PileBoard(ABC):
    piles: tuple[Pile, ...]  # all of them: the stock, cells and foundations too
    # Kept from sending the moves until one is played, so that they are not found twice.
    _legal: tuple[str, ...] = field(default=(), init=False, repr=False, compare=False)

    names: ClassVar[tuple[str, ...]]  # of the piles, in the same order

    @property
    @abstractmethod
    def progress(self) -> int: ...

    @property
    @abstractmethod
    def won(self) -> bool: ...

    @abstractmethod
    def _find_moves(self) -> list[str]: ...

    @abstractmethod
    def after(self, move: str) -> Self:
        """The board after a move that is known to be legal."""

    @property
    def unseen(self) -> int:
        return sum([len(down) for down, _ in self.piles])

    @property
    def likeness(self) -> Hashable:
        """Piles of one kind, such as cells, share the first letter of their names."""
        named = zip(self.names, self.piles, strict=True)
        return tuple(sorted([(name[0], len(down), up) for name, (down, up) in named]))

    def pile(self, name: str) -> Pile:
        return self.piles[self.names.index(name)]

    def legal_moves(self) -> list[str]:
        legal = self._legal or tuple(self._find_moves())
        object.__setattr__(self, "_legal", legal)
        return [*legal]

    def play(self, move: str) -> Self:
        if move not in (self._legal or self._find_moves()):
            raise IllegalMove(move)
        object.__setattr__(self, "_legal", ())  # a run keeps every board, for undo
        return self.after(move)

    # A game without foundations to fill has nothing to collect, and overrides none of these.

    @property
    def solved(self) -> bool:
        return False

    def _safe_move(self) -> str | None:
        """The next move of a collect."""
        return None

    @property
    def can_collect(self) -> bool:
        return self._safe_move() is not None

    def collectable(self) -> list[str]:
        board, moves = self, []
        while move := board._safe_move():
            moves.append(move)
            board = board.after(move)
        return moves

    def goes_home(self, move: str) -> bool:
        return move.endswith("-f")

    def _shifted(self, move: str) -> list[Pile]:
        """The piles once the cards of a move such as "t3.5-t6" or "w-f" have changed places."""
        origin, destination = move.split("-")
        name, _, index = origin.partition(".")
        piles = list(self.piles)
        source = self.names.index("f" + name[2] if name[0] == "f" else name)
        down, up = piles[source]
        keep = int(index) - len(down) if index else len(up) - 1
        target = self._target(destination, up[keep])
        piles[source], piles[target] = piles[source].keeping(keep), piles[target].adding(up[keep:])
        return piles

    def _target(self, name: str, card: Card) -> int:
        return self.names.index("f" + card[1] if name == "f" else name)
