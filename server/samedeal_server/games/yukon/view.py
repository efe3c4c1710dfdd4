"""What may be sent of a Yukon board. Hidden cards stop here."""

from samedeal_protocol.boards import Change, PileChange, PileView, YukonView
from samedeal_server.games.piles.pile import Pile
from samedeal_server.games.yukon.rules import Yukon


def view(board: Yukon) -> YukonView:
    piles = [PileView(down=len(down), up=list(up)) for down, up in board.piles]
    return YukonView(piles=piles, foundations=board.foundation_tops())


def shape(board: Yukon) -> list[int]:
    return [len(part) for pile in board.piles for part in pile]


def change(before: Yukon, after: Yukon) -> Change:
    piles = {
        i: _pile_change(old, new)
        for i, (old, new) in enumerate(zip(before.piles, after.piles, strict=True))
        if old is not new
    }
    if before.foundations == after.foundations:
        return Change(piles=piles)
    tops = enumerate(zip(before.foundation_tops(), after.foundation_tops(), strict=True))
    return Change(piles=piles, foundations={i: new for i, (old, new) in tops if old != new})


def _pile_change(old: Pile, new: Pile) -> PileChange:
    keep = min(len(old.up), len(new.up))
    if len(old.down) != len(new.down) or old.up[:keep] != new.up[:keep]:
        keep = 0
    return PileChange(down=len(new.down), keep=keep, add=list(new.up[keep:]))
