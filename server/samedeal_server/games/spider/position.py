"""A Spider board packed for searching."""

from functools import lru_cache
from typing import NamedTuple

from samedeal_protocol.boards import PilesView
from samedeal_server.games.piles import packed
from samedeal_server.games.piles.notation import DRAW
from samedeal_server.games.piles.packed import KING, RANK_BITS, UNKNOWN, Piles, left_behind
from samedeal_server.games.search.position import Move
from samedeal_server.games.spider.costs import USUAL, Costs
from samedeal_server.games.spider.rules import PILES, STOCK, Spider

DEAL: Move = (-1, 0, 0)

_CACHED = 1 << 15


class Position(NamedTuple):
    piles: Piles
    stock: bytes  # in drawing order
    costs: Costs = USUAL

    @classmethod
    def of_board(cls, board: Spider) -> "Position":
        return cls(packed.known(board.piles[:PILES]), packed.packed(board.piles[STOCK].down[::-1]))

    @classmethod
    def of_view(cls, view: PilesView, costs: Costs) -> "Position":
        piles = packed.seen(view.named[name] for name in Spider.names[:PILES])
        return cls(piles, bytes([UNKNOWN]) * view.named["s"].down, costs)

    @property
    def won(self) -> bool:
        return not self.stock and not any(self.piles)

    @property
    def key(self) -> object:
        # The order of the piles matters only while there are cards to deal onto them.
        return self if self.stock and self.stock[0] != UNKNOWN else tuple(sorted(self.piles))

    @property
    def can_deal(self) -> bool:
        return bool(self.stock) and (all(self.piles) or sum(map(len, self.piles)) < PILES)

    def cost(self) -> float:
        return sum(map(self.costs.of_pile, self.piles))

    def move_cost(self, move: Move) -> float:
        source, index, target = move
        if source < 0:
            return self.play(move).cost() - self.cost()
        return _shift_cost(self.costs, self.piles[source], index, self.piles[target])

    def safe_move(self) -> Move | None:
        return None

    def moves(self, *, thorough: bool) -> list[Move]:
        """Unless `thorough`, a run is split only to make a longer one, and nothing is dealt."""
        piles = self.piles
        takers: dict[int, list[int]] = {}  # by the rank that they take
        spaces = []
        for target, pile in enumerate(piles):
            if pile:
                takers.setdefault((pile[-1] & RANK_BITS) - 1, []).append(target)
            else:
                spaces.append(target)
        if not (thorough and self.stock):
            del spaces[1:]
        moves: list[Move] = []
        for source, pile in enumerate(piles):
            start = _run_start(pile)
            for index in range(start, len(pile)):
                card, whole = pile[index], thorough or index == start
                for target in takers.get(card & RANK_BITS, ()):
                    onto = piles[target]
                    if whole or (
                        onto[-1] == card + 1 and len(onto) - _run_start(onto) > index - start
                    ):
                        moves.append((source, index, target))
                if spaces and whole and (index or thorough):
                    moves += [(source, index, target) for target in spaces]
        if thorough and self.can_deal and self.stock[0] != UNKNOWN:
            moves.append(DEAL)
        return moves

    def to_deal(self) -> list[Move]:
        """Moves that fill each empty pile as cheaply as can be, and then deal."""
        position, moves = self, []
        while position.stock and not position.can_deal:
            piles, space = position.piles, position.piles.index(b"")
            fillers = [
                (source, index, space)
                for source, pile in enumerate(piles)
                for index in range(max(1, _run_start(pile)), len(pile))
            ]
            if not fillers:
                return []
            moves.append(min(fillers, key=position.move_cost))
            position = position.play(moves[-1])
        return [*moves, DEAL] if self.stock else []

    def play(self, move: Move) -> "Position":
        source, index, target = move
        piles, stock, costs = self
        if source < 0:
            dealt = (_joined(pile, stock[i : i + 1]) for i, pile in enumerate(piles))
            return Position(tuple(dealt), stock[PILES:], costs)
        after = list(piles)
        after[source] = left_behind(piles[source], index)
        after[target] = _joined(piles[target], piles[source][index:])
        return Position(tuple(after), stock, costs)

    def turns_a_card(self, move: Move) -> bool:
        return move == DEAL or packed.turns_a_card(self.piles, move)

    def spelled(self, move: Move) -> list[str]:
        return [DRAW if move == DEAL else packed.notation(move)]


def _joined(pile: bytes, cards: bytes) -> bytes:
    """A run from King to Ace is taken off."""
    pile += cards
    if pile[-1] & RANK_BITS == 1 and len(pile) - (start := _run_start(pile)) == KING:
        return left_behind(pile, start)
    return pile


# A move changes two piles, so most of the next position has been measured already.


@lru_cache(_CACHED)
def _run_start(pile: bytes) -> int:
    """Where the cards that can move begin."""
    if not pile or pile[-1] == UNKNOWN:
        return len(pile)
    index = len(pile) - 1
    while index and pile[index - 1] == pile[index] + 1:
        index -= 1
    return index


@lru_cache(_CACHED)
def _shift_cost(costs: Costs, source: bytes, index: int, target: bytes) -> float:
    of_pile = costs.of_pile
    after = of_pile(left_behind(source, index)) + of_pile(_joined(target, source[index:]))
    return after - of_pile(source) - of_pile(target)
