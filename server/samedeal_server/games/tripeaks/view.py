"""What may be sent of a TriPeaks board. Hidden cards stop here."""

from samedeal_protocol.boards import FACE_DOWN, TriPeaksView
from samedeal_server.games.changes import ChangeFields
from samedeal_server.games.tripeaks.rules import SLOTS, TriPeaks


def view(board: TriPeaks) -> TriPeaksView:
    slots = [_slot(board, slot) for slot in range(SLOTS)]
    return TriPeaksView(slots=slots, waste=board.waste, stock=len(board.stock))


def shape(board: TriPeaks) -> list[int]:
    return [board.cleared, len(board.stock)]


def change(before: TriPeaks, after: TriPeaks) -> ChangeFields:
    touched = set(before.uncovered).symmetric_difference(after.uncovered)
    if not touched:
        return {"waste": after.waste, "stock": len(after.stock)}
    slots = {slot: _slot(after, slot) for slot in touched}
    return {"slots": slots, "waste": after.waste, "stock": len(after.stock)}


def _slot(board: TriPeaks, slot: int) -> str | None:
    if slot in board.uncovered:
        return board.layout[slot]
    return None if board.cleared >> slot & 1 else FACE_DOWN
