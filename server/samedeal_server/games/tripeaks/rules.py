"""TriPeaks: clear three peaks onto the waste, one rank up or down at a time."""

from typing import NamedTuple

from samedeal_server.games.cards import DECK, RANK, Card
from samedeal_server.games.errors import IllegalMove
from samedeal_server.games.game import NoFoundations

SLOTS = 28
STOCK = 23
DRAW = "d"

COVERED_BY: tuple[tuple[int, ...], ...] = (
    *((3, 4), (5, 6), (7, 8), (9, 10), (10, 11), (12, 13), (13, 14), (15, 16), (16, 17)),
    *((slot + 9, slot + 10) for slot in range(9, 18)),
    *(() for _ in range(18, SLOTS)),
)
# For each slot, the slots that it lies on.
COVERS = tuple(tuple(s for s in range(SLOTS) if slot in COVERED_BY[s]) for slot in range(SLOTS))
BASE = tuple(range(18, SLOTS))

# The cards that play on each waste card. King and Ace are neighbours.
FITS = {a: frozenset(b for b in DECK if (RANK[a] - RANK[b]) % 13 in (1, 12)) for a in DECK}

_PLAY = tuple(f"p{slot}" for slot in range(SLOTS))
_SLOT = {move: slot for slot, move in enumerate(_PLAY)}
COVER_BITS = tuple(sum(1 << slot for slot in cover) for cover in COVERED_BY)


class _Cards(NamedTuple):
    layout: tuple[Card, ...]  # as dealt, by slot
    waste: Card
    stock: tuple[Card, ...]  # next card first
    cleared: int = 0  # one bit for each slot
    uncovered: tuple[int, ...] = BASE  # the slots that are face up


class TriPeaks(_Cards, NoFoundations):
    __slots__ = ()

    @property
    def progress(self) -> int:
        return self.cleared.bit_count()

    @property
    def won(self) -> bool:
        return not self.uncovered

    def legal_moves(self) -> list[str]:
        fits, layout = FITS[self.waste], self.layout
        moves = [_PLAY[slot] for slot in self.uncovered if layout[slot] in fits]
        if self.stock and self.uncovered:
            moves.append(DRAW)
        return moves

    def play(self, move: str) -> "TriPeaks":
        layout, waste, stock, cleared, uncovered = self
        if move == DRAW and stock and uncovered:
            return TriPeaks(layout, stock[0], stock[1:], cleared, uncovered)
        slot = _SLOT.get(move, -1)
        if slot not in uncovered or layout[slot] not in FITS[waste]:
            raise IllegalMove(move)
        cleared |= 1 << slot
        face_up = [other for other in uncovered if other != slot]
        face_up += [below for below in COVERS[slot] if not COVER_BITS[below] & ~cleared]
        return TriPeaks(layout, layout[slot], stock, cleared, tuple(sorted(face_up)))
