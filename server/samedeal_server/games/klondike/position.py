"""A Klondike board packed for searching. "Draw until this card, and play it" is one move."""

from functools import cache
from typing import NamedTuple

from samedeal_server.games.klondike.rules import HOME as FOUNDATIONS
from samedeal_server.games.klondike.rules import PILES, STOCK, Klondike
from samedeal_server.games.piles import packed
from samedeal_server.games.piles.costs import Costs, Weights
from samedeal_server.games.piles.notation import DRAW
from samedeal_server.games.piles.packed import DOWN, HOME, UNKNOWN, Piles
from samedeal_server.games.search.position import Move

TALON = -2  # the waste and then the stock, as a move's source
DRAW_ONCE: Move = (-3, 0, 0)

_COSTS = Costs(Weights(in_pile=4, face_down=14, out_of_order=2, bad_footing=4, burying=2))
_IN_TALON = {1: 7, 3: 12}  # by the cards that a draw turns
_EFFORT = 1 / 64  # of a draw, so that the nearer of two cards is played first


class Position(NamedTuple):
    piles: Piles
    home: bytes
    talon: bytes  # in drawing order
    drawn: int  # how many of those lie in the waste
    draws: int

    @classmethod
    def of_board(cls, board: Klondike) -> "Position":
        home = packed.home_of([up[-1] if up else None for _, up in board.piles[FOUNDATIONS:]])
        talon = packed.packed(board.waste + board.piles[STOCK].down[::-1])
        return cls(packed.known(board.piles[:PILES]), home, talon, len(board.waste), board.draws)

    @property
    def won(self) -> bool:
        return not self.talon and not any(self.piles)

    @property
    def key(self) -> tuple[object, ...]:
        # Part of the way through a pass, the same cards may be in reach as at its start.
        piles, _, talon, drawn, draws = self
        return talon, drawn if drawn % draws and drawn < len(talon) else 0, *sorted(piles)

    def cost(self) -> float:
        return _COSTS.of_piles(self.piles) + _IN_TALON[self.draws] * len(self.talon)

    def move_cost(self, move: Move) -> float:
        source, index, target = move
        if source != TALON:
            return _COSTS.of_move(self.piles, move)
        leaving = _EFFORT * self._reach()[index] - _IN_TALON[self.draws]
        if target == HOME:
            return leaving
        return leaving + _COSTS.of_adding(self.talon[index], self.piles[target])

    def safe_move(self) -> Move | None:
        piles, home, talon, drawn, draws = self
        # Drawing three, a card taken from the waste changes which others come up.
        if draws == 1 and drawn and packed.safe_move((talon[:drawn],), home):
            return TALON, drawn - 1, HOME
        return packed.safe_move(piles, home)

    def moves(self, *, thorough: bool) -> list[Move]:
        piles, home, talon, _, _ = self
        takers = packed.takers_of(piles)
        moves, across = packed.moves_home(piles, home), packed.moves_across(piles, takers)
        if thorough:
            moves += across + packed.moves_back(home, takers)
        else:
            moves += filter(self._frees_something, across)
        for index in self._reach():
            card = talon[index]
            if home[card - 1] > home[card]:
                moves.append((TALON, index, HOME))
            if card in takers:
                moves += [(TALON, index, target) for target in takers[card]]
        return moves

    def play(self, move: Move) -> "Position":
        piles, home, talon, drawn, draws = self
        source, index, target = move
        if move == DRAW_ONCE:
            return self._replace(drawn=_after_a_draw(len(talon), drawn, draws))
        if source != TALON:
            return Position(*packed.shifted(piles, home, move), talon, drawn, draws)
        if target == HOME:
            home = packed.counted(home, talon[index], 1)
        else:
            piles = (
                *piles[:target],
                piles[target] + talon[index : index + 1],
                *piles[target + 1 :],
            )
        return Position(piles, home, talon[:index] + talon[index + 1 :], index, draws)

    def turns_a_card(self, move: Move) -> bool:
        return packed.turns_a_card(self.piles, move)

    def spelled(self, move: Move) -> list[str]:
        source, index, target = move
        if source == TALON:
            return [DRAW] * self._reach()[index] + ["w-f" if target == HOME else f"w-t{target}"]
        return [DRAW if move == DRAW_ONCE else packed.notation(move)]

    def _reach(self) -> dict[int, int]:
        """The cards of the talon that can be played, each with the draws that it takes."""
        if UNKNOWN in self.talon:
            # Plans stop short of cards that have not been seen.
            return {self.drawn - 1: 0} if self.drawn else {}
        return within_reach(len(self.talon), self.drawn, self.draws)

    def _frees_something(self, move: Move) -> bool:
        """A run is split only to send home the card beneath."""
        source, index, _ = move
        beneath = self.piles[source][index - 1] if index else DOWN
        return beneath >= DOWN or self.home[beneath - 1] > self.home[beneath]


@cache
def within_reach(size: int, drawn: int, draws: int) -> dict[int, int]:
    visited: list[int] = []
    while drawn not in visited:
        visited.append(drawn)
        drawn = _after_a_draw(size, drawn, draws)
    return {waste - 1: taken for taken, waste in enumerate(visited) if waste}


def _after_a_draw(size: int, drawn: int, draws: int) -> int:
    return min(drawn + draws, size) if drawn < size else 0
