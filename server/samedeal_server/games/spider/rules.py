"""Spider: build down in any suit, and take off each run from King to Ace in one suit."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from samedeal_server.games.cards import DECK, RANK, Card
from samedeal_server.games.piles.board import PileBoard
from samedeal_server.games.piles.notation import DRAW, group_moves
from samedeal_server.games.piles.pile import EMPTY, Pile

PILES = 10
STOCK, HOME = 10, 11  # where these lie among a board's piles
DEALT_DOWN = 44

FITS = {a: tuple(b for b in DECK if RANK[b] == RANK[a] - 1) for a in DECK}
_ANY = -1  # the rank that an empty pile takes
LINKS = {(high, low) for low, high in pairwise(DECK) if low[1] == high[1]}


@dataclass(frozen=True, slots=True)
class Spider(PileBoard):
    names = (*(f"t{pile}" for pile in range(PILES)), "s", *(f"f{run}" for run in range(8)))

    @property
    def runs_off(self) -> int:
        return 8 - self.piles[HOME:].count(EMPTY)

    @property
    def progress(self) -> int:
        in_piles = sum([_measure(up)[1] - len(down) for down, up in self.piles[:PILES]])
        return DEALT_DOWN + in_piles + 13 * self.runs_off

    @property
    def won(self) -> bool:
        return bool(self.piles[-1].up)

    def _find_moves(self) -> list[str]:
        piles = self.piles[:PILES]
        takers: dict[int, tuple[int, ...]] = {}  # by the rank that they take
        for target, (_, up) in enumerate(piles):
            rank = RANK[up[-1]] - 1 if up else _ANY
            takers[rank] = (*takers[rank], target) if rank in takers else (target,)
        empty = takers.get(_ANY, ())
        moves: list[str] = []
        for source, (down, up) in enumerate(piles):
            index = len(down) + len(up)
            for rank in _measure(up)[0]:
                index -= 1
                if targets := takers[rank] + empty if rank in takers else empty:
                    names = group_moves(source, index, PILES)
                    for target in targets:
                        moves.append(names[target])
        if self.piles[STOCK].down and (not empty or _count(piles) < PILES):
            moves.append(DRAW)
        return moves

    def after(self, move: str) -> "Spider":
        if move == DRAW:
            stock = self.piles[STOCK].down
            piles = [pile.adding((stock[~i],)) for i, pile in enumerate(self.piles[:PILES])]
            piles += [Pile(stock[:-PILES], ()), *self.piles[HOME:]]
        else:
            piles = self._shifted(move)
        for i, (_, up) in enumerate(piles[:PILES]):
            if len(up) >= 13 and len(top_run(up)) == 13:
                piles[piles.index(EMPTY, HOME)] = Pile((), up[:-14:-1])
                piles[i] = piles[i].keeping(len(up) - 13)
        return Spider(tuple(piles))


def top_run(up: tuple[Card, ...]) -> range:
    """The ranks, from the top, of the cards that move together."""
    return _measure(up)[0]


@lru_cache(2048)  # a move changes two piles, so the others have been measured already
def _measure(up: tuple[Card, ...]) -> tuple[range, int]:
    """The `top_run`, and how many cards lie on the next higher card of their suit."""
    linked = bytes(map(LINKS.__contains__, pairwise(up)))
    length = len(linked) - linked.rfind(False)
    return range(RANK[up[-1]], RANK[up[-1]] + length) if up else range(0), linked.count(True)


def _count(piles: tuple[Pile, ...]) -> int:
    return sum([len(down) + len(up) for down, up in piles])
