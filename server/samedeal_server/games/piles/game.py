"""A `Game` that is dealt into piles, and written down as its `Layout` says."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Protocol, TypeVar

from samedeal_server.games.cards import Card
from samedeal_server.games.game import Game, V
from samedeal_server.games.piles.dead_ends import Searchable, leads_nowhere
from samedeal_server.games.piles.layout import Layout
from samedeal_server.games.piles.notation import DRAW
from samedeal_server.games.piles.pile import Pile


class _HasPiles(Searchable, Protocol):
    @property
    def piles(self) -> tuple[Pile, ...]: ...

    def pile(self, name: str) -> Pile: ...


B = TypeVar("B", bound=_HasPiles)


class PileGame(Game[B, V]):
    @property
    @abstractmethod
    def layout(self) -> Layout: ...

    search_stuck = staticmethod(leads_nowhere)

    @staticmethod
    def face_up(board: B) -> list[Card]:
        return [card for _, up in board.piles for card in up]

    @staticmethod
    def uses(board: B, move: str) -> tuple[Card, ...]:
        if move == DRAW:
            return ()
        origin, destination = move.split("-")
        name, _, index = origin.partition(".")
        if name[0] == "f":
            picked = name[1:]
        else:
            down, up = board.pile(name)
            picked = up[int(index) - len(down) if index else -1]
        return picked, *(board.pile(destination).up[-1:] if destination[0] == "t" else ())

    def deal(self, cards: Sequence[Card]) -> dict[str, Any]:
        return self.layout.deal(cards)

    def read(self, deal: Mapping[str, Any]) -> list[Card]:
        return self.layout.read(deal)

    def printed(self, board: B) -> Iterator[str]:
        return self.layout.printed(board.piles)
