"""The one place where a board becomes something to send. Hidden cards stop here."""

from samedeal_protocol.boards import (
    FACE_DOWN,
    Change,
    Fits,
    PileChange,
    PileView,
    TriPeaksView,
    View,
    YukonView,
)
from samedeal_server.rules import Board, TriPeaks, Variant, Yukon, tripeaks, yukon
from samedeal_server.rules.cards import RANKS, SUITS


def view(board: Board) -> View:
    if isinstance(board, TriPeaks):
        slots = [_slot(board, slot) for slot in range(tripeaks.SLOTS)]
        return TriPeaksView(slots=slots, waste=board.waste, stock=len(board.stock))
    piles = [PileView(down=len(down), up=list(up)) for down, up in board.piles]
    return YukonView(piles=piles, foundations=board.foundation_tops())


def shape(board: Board) -> list[int]:
    """A board without its cards."""
    if isinstance(board, TriPeaks):
        return [board.cleared, len(board.stock)]
    return [len(part) for pile in board.piles for part in pile]


def change(before: Board, after: Board) -> Change:
    """What turns the view of one board into the view of the next."""
    if isinstance(before, TriPeaks) and isinstance(after, TriPeaks):
        touched = set(before.uncovered).symmetric_difference(after.uncovered)
        slots = {slot: _slot(after, slot) for slot in touched}
        return Change(slots=slots or None, waste=after.waste, stock=len(after.stock))
    assert isinstance(before, Yukon) and isinstance(after, Yukon)
    piles = {
        i: _pile_change(old, new)
        for i, (old, new) in enumerate(zip(before.piles, after.piles, strict=True))
        if old is not new
    }
    if before.foundations == after.foundations:
        return Change(piles=piles)
    tops = enumerate(zip(before.foundation_tops(), after.foundation_tops(), strict=True))
    return Change(piles=piles, foundations={i: new for i, (old, new) in tops if old != new})


def fits(variant: Variant) -> Fits:
    """What plays on what, so that a client can show a move before it is acknowledged."""
    peaks = isinstance(variant.layout, tripeaks.TriPeaksLayout)
    table = tripeaks.FITS if peaks else yukon.FITS
    return Fits(
        ranks={rank: sorted({card[0] for card in table[rank + "C"]}) for rank in RANKS},
        suits={suit: sorted({card[1] for card in table["K" + suit]}) for suit in SUITS},
        empty=[] if peaks else ["K"],
    )


def _slot(board: TriPeaks, slot: int) -> str | None:
    if slot in board.uncovered:
        return board.layout[slot]
    return None if board.cleared >> slot & 1 else FACE_DOWN


def _pile_change(old: yukon.Pile, new: yukon.Pile) -> PileChange:
    keep = min(len(old.up), len(new.up))
    if len(old.down) != len(new.down) or old.up[:keep] != new.up[:keep]:
        keep = 0
    return PileChange(down=len(new.down), keep=keep, add=list(new.up[keep:]))
