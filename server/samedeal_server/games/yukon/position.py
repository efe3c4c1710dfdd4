"""A Yukon board packed for searching."""

from typing import NamedTuple

from samedeal_protocol.boards import YukonView
from samedeal_server.games.piles import packed
from samedeal_server.games.piles.costs import Costs, Weights
from samedeal_server.games.piles.packed import DOWN, UNKNOWN, Piles
from samedeal_server.games.search.position import Move
from samedeal_server.games.yukon.rules import Yukon

# Every foundation move lowers the cost, and a win is 0.
_COSTS = Costs(Weights(in_pile=4, face_down=14, out_of_order=8, bad_footing=16, burying=1))
_HIDE = bytes(byte if byte < DOWN else UNKNOWN + DOWN for byte in range(256))


class Position(NamedTuple):
    piles: Piles
    home: bytes

    @classmethod
    def of_board(cls, board: Yukon) -> "Position":
        return cls(packed.known(board.piles), packed.home_of(board.foundation_tops()))

    @classmethod
    def of_view(cls, view: YukonView) -> "Position":
        return cls(packed.seen(view.piles), packed.home_of(view.foundations))

    def hidden(self) -> "Position":
        """The position as a player sees it."""
        return Position(tuple(pile.translate(_HIDE) for pile in self.piles), self.home)

    @property
    def won(self) -> bool:
        return not any(self.piles)

    @property
    def key(self) -> Piles:
        return tuple(sorted(self.piles))

    def cost(self) -> float:
        return _COSTS.of_piles(self.piles)

    def move_cost(self, move: Move) -> float:
        return _COSTS.of_move(self.piles, move)

    def safe_move(self) -> Move | None:
        return packed.safe_move(*self)

    def moves(self, *, thorough: bool) -> list[Move]:
        piles, home = self
        takers = packed.takers_of(piles)
        moves = packed.moves_home(piles, home) + packed.moves_across(piles, takers)
        return moves + packed.moves_back(home, takers) if thorough else moves

    def play(self, move: Move) -> "Position":
        return Position(*packed.shifted(self.piles, self.home, move))

    def turns_a_card(self, move: Move) -> bool:
        return packed.turns_a_card(self.piles, move)

    def spelled(self, move: Move) -> list[str]:
        return [packed.notation(move)]
