"""Pyramid: free cards leave in pairs that add up to 13, and Kings alone."""

from collections.abc import Hashable
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from samedeal_server.games.cards import RANK, Card
from samedeal_server.games.errors import IllegalMove
from samedeal_server.games.game import NoFoundations
from samedeal_server.games.piles.notation import DRAW

SLOTS = 28
STOCK = 24
TOTAL = 13
REDEALS = 2
ROWS = [range(row * (row + 1) // 2, (row + 1) * (row + 2) // 2) for row in range(7)]
ALL_SLOTS = (1 << SLOTS) - 1

# By slot, as bits: the two that overlap it.
COVER_BITS = [3 << slot + len(row) & ALL_SLOTS for row in ROWS for slot in row]


class _Cards(NamedTuple):
    layout: tuple[Card, ...]  # as dealt, by slot
    stock: tuple[Card, ...]  # top card first
    waste: tuple[Card, ...] = ()  # top card last
    cleared: int = 0  # one bit for each slot
    redeals: int = REDEALS


class Pyramid(_Cards, NoFoundations):
    __slots__ = ()

    @property
    def progress(self) -> int:
        return self.cleared.bit_count()

    @property
    def won(self) -> bool:
        return self.cleared == ALL_SLOTS

    @property
    def unseen(self) -> int:
        return len(self.stock[1:]) if self.redeals == REDEALS else 0

    @property
    def likeness(self) -> Hashable:
        return self

    def free(self) -> dict[str, Card]:
        """The cards that can leave, by the name of their place."""
        cards = {f"p{slot}": self.layout[slot] for slot in free_slots(self.cleared)}
        tops = {"s": self.stock[:1], "w": self.waste[-1:]}
        return cards | {name: top[0] for name, top in tops.items() if top}

    def legal_moves(self) -> list[str]:
        if self.won:
            return []
        ranks = {name: RANK[card] for name, card in self.free().items()}
        moves = [name for name in ranks if ranks[name] == TOTAL]
        moves += [f"{a}-{b}" for a, b in combinations(ranks, 2) if ranks[a] + ranks[b] == TOTAL]
        if self.stock or (self.waste and self.redeals):
            moves.append(DRAW)
        return moves

    def play(self, move: str) -> "Pyramid":
        if move not in self.legal_moves():
            raise IllegalMove(move)
        return self.after(move)

    def after(self, move: str) -> "Pyramid":
        layout, stock, waste, cleared, redeals = self
        if move == DRAW and stock:
            return Pyramid(layout, stock[1:], waste + stock[:1], cleared, redeals)
        if move == DRAW:
            return Pyramid(layout, waste, (), cleared, redeals - 1)
        for name in move.split("-"):
            if name == "s":
                stock = stock[1:]
            elif name == "w":
                waste = waste[:-1]
            else:
                cleared |= 1 << int(name[1:])
        return Pyramid(layout, stock, waste, cleared, redeals)


@lru_cache(None)  # a pyramid can be left in 1,430 shapes
def free_slots(cleared: int) -> tuple[int, ...]:
    return tuple(
        slot for slot in range(SLOTS) if not cleared >> slot & 1 and not COVER_BITS[slot] & ~cleared
    )
