"""What may be sent of piles: face-down cards are counted, and never named. They stop here."""

from collections.abc import Sequence

from samedeal_protocol.boards import PilesView, PileView
from samedeal_server.games.cards import Card
from samedeal_server.games.changes import ChangeFields, PileChangeFields
from samedeal_server.games.piles.board import PileBoard
from samedeal_server.games.piles.foundations import FOUNDATIONS
from samedeal_server.games.piles.pile import Pile


def view(board: PileBoard) -> PilesView:
    return PilesView(named=dict(zip(board.names, map(pile_view, board.piles), strict=True)))


def change(before: PileBoard, after: PileBoard) -> ChangeFields:
    piles = zip(after.names, before.piles, after.piles, strict=True)
    return {"named": {name: pile_change(old, new) for name, old, new in piles if old is not new}}


def foundation_tops(view: PilesView) -> list[Card | None]:
    return [up[-1] if (up := view.named[name].up) else None for name in FOUNDATIONS]


def outline(piles: Sequence[Pile]) -> list[int]:
    """The face-down count and the face-up count of each pile in turn."""
    return [len(part) for pile in piles for part in pile]


def pile_view(pile: Pile) -> PileView:
    return PileView(down=len(pile.down), up=list(pile.up))


def pile_change(old: Pile, new: Pile) -> PileChangeFields:
    keep = min(len(old.up), len(new.up))
    if len(old.down) != len(new.down) or old.up[:keep] != new.up[:keep]:
        keep = 0
    return {"down": len(new.down), "keep": keep, "add": new.up[keep:]}
