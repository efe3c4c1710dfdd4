"""A Pyramid board packed for searching. "Draw until this card, and pair it" is one move.

A card is its rank. A move is (place, place, draws first), with ALONE as a King's partner. A place
is a slot, or SLOTS plus an index in the talon: the waste and then the stock, in drawing order.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from samedeal_server.games.cards import RANK
from samedeal_server.games.piles.notation import DRAW
from samedeal_server.games.piles.packed import UNKNOWN
from samedeal_server.games.pyramid.matching import most_pairs
from samedeal_server.games.pyramid.rules import (
    ALL_SLOTS,
    REDEALS,
    ROWS,
    SLOTS,
    TOTAL,
    Pyramid,
    free_slots,
)
from samedeal_server.games.search.position import Move

ALONE = -1
DRAW_ONCE: Move = (ALONE, ALONE, 1)

# What each card and each pass adds to the cost, tuned on seeds that the benchmark leaves out.
_IN_SLOT = 10
_BY_ROW = 0.5  # more for each row down from the tip, as a low card buries more
_IN_TALON = 3
_PASS = 8

_SLOT_COST = [_IN_SLOT + _BY_ROW * depth for depth, row in enumerate(ROWS) for _ in row]


class Position(NamedTuple):
    layout: bytes  # by slot
    cleared: int
    talon: bytes
    drawn: int  # how many of those lie in the waste
    redeals: int

    @classmethod
    def of_board(cls, board: Pyramid) -> "Position":
        layout, talon = (
            bytes(map(RANK.__getitem__, cards))
            for cards in (board.layout, board.waste + board.stock)
        )
        return cls(layout, board.cleared, talon, len(board.waste), board.redeals)

    @property
    def won(self) -> bool:
        return self.cleared == ALL_SLOTS

    @property
    def key(self) -> tuple[object, ...]:
        return self[1:]

    def cost(self) -> float:
        _, cleared, talon, drawn, redeals = self
        passes = REDEALS - redeals + drawn / (len(talon) + 1)
        return slots_cost(cleared) + _IN_TALON * len(talon) + _PASS * passes

    def move_cost(self, move: Move) -> float:
        return self.play(move).cost() - self.cost()

    def safe_move(self) -> Move | None:
        """A King is of no use to any other card."""
        layout, cleared, talon, drawn, _ = self
        for slot in free_slots(cleared):
            if layout[slot] == TOTAL:
                return slot, ALONE, 0
        index = talon.find(TOTAL, max(drawn - 1, 0), drawn + 1)
        return (SLOTS + index, ALONE, 0) if index >= 0 else None

    def moves(self, *, thorough: bool) -> list[Move]:
        """Unless `thorough`, less those that leave a card of the pyramid without a partner."""
        if safe := self.safe_move():
            return [safe]
        layout, cleared, talon, drawn, _ = self
        free = free_slots(cleared)
        moves = [(a, b, 0) for a, b in combinations(free, 2) if layout[a] + layout[b] == TOTAL]
        wanting: dict[int, list[int]] = {}
        for slot in free:
            wanting.setdefault(TOTAL - layout[slot], []).append(slot)
        # A card is taken at its first chance, as a later one leads to the same with fewer passes.
        if drawn:
            waste = SLOTS + drawn - 1
            moves += [(slot, waste, 0) for slot in wanting.get(talon[drawn - 1], ())]
        for draws, index in self._stock_tops():
            rank, stock = talon[index], SLOTS + index
            if rank == UNKNOWN:
                break  # plans stop short of cards that have not been seen
            if rank == TOTAL:
                moves.append((stock, ALONE, draws))
                break  # the rest follow once it has gone
            if rank in wanting and index != drawn - 1:
                moves += [(slot, stock, draws) for slot in wanting[rank]]
            if index and talon[index - 1] + rank == TOTAL:
                moves.append((stock - 1, stock, draws))
        return moves if thorough or UNKNOWN in talon else [*filter(self._strands_none, moves)]

    def play(self, move: Move) -> "Position":
        layout, cleared, talon, drawn, redeals = self
        first, second, draws = move
        if (drawn := drawn + draws) > len(talon):
            drawn, redeals = drawn - len(talon) - 1, redeals - 1
        for place in (second, first):
            if place >= SLOTS:
                drawn = place - SLOTS
                talon = talon[:drawn] + talon[drawn + 1 :]
            elif place != ALONE:
                cleared |= 1 << place
        return Position(layout, cleared, talon, drawn, redeals)

    def turns_a_card(self, move: Move) -> bool:
        return UNKNOWN in self.talon and SLOTS + self.drawn in move[:2]

    def spelled(self, move: Move) -> list[str]:
        *places, draws = move
        stock = SLOTS + self.play((ALONE, ALONE, draws)).drawn
        names = [f"p{p}" if p < SLOTS else "s" if p == stock else "w" for p in places if p != ALONE]
        if names == ["w", "s"]:
            names.reverse()
        return [DRAW] * draws + (["-".join(names)] if names else [])

    def _stock_tops(self) -> Iterator[tuple[int, int]]:
        """The draws that bring each card to the top of the stock, with its index in the talon."""
        _, _, talon, drawn, redeals = self
        yield from enumerate(range(drawn, len(talon)))
        if redeals and UNKNOWN not in talon:
            yield from enumerate(range(drawn), len(talon) - drawn + 1)

    def _strands_none(self, move: Move) -> bool:
        first, second, _ = move
        if second == ALONE:
            return True
        rank = self.layout[first] if first < SLOTS else self.talon[first - SLOTS]
        return self.play(move)._has_partners(rank)

    def _has_partners(self, rank: int) -> bool:
        """Whether the pyramid's cards of this rank and of its partner's could all leave."""
        ours, theirs = _slots_of(self.layout, self.cleared, rank)
        return most_pairs(ours, theirs) + self.talon.count(TOTAL - rank) >= len(ours)


@lru_cache(None)
def slots_cost(cleared: int) -> float:
    return sum(cost for slot, cost in enumerate(_SLOT_COST) if not cleared >> slot & 1)


@lru_cache(1 << 14)
def _slots_of(layout: bytes, cleared: int, rank: int) -> tuple[bytes, bytes]:
    """Those that hold a rank, and those that hold its partner."""
    left = [slot for slot in range(SLOTS) if not cleared >> slot & 1]
    return (
        bytes(slot for slot in left if layout[slot] == rank),
        bytes(slot for slot in left if layout[slot] == TOTAL - rank),
    )
