"""What may be sent of a Yukon board. Hidden cards stop here."""

from samedeal_protocol.boards import YukonView
from samedeal_server.games.changes import ChangeFields
from samedeal_server.games.piles.view import outline, pile_change, pile_view
from samedeal_server.games.yukon.rules import Yukon


def view(board: Yukon) -> YukonView:
    piles = [*map(pile_view, board.piles)]
    return YukonView(piles=piles, foundations=board.foundation_tops())


def shape(board: Yukon) -> list[int]:
    return outline(board.piles)


def change(before: Yukon, after: Yukon) -> ChangeFields:
    piles = {
        i: pile_change(old, new)
        for i, (old, new) in enumerate(zip(before.piles, after.piles, strict=True))
        if old is not new
    }
    if before.foundations == after.foundations:
        return {"piles": piles}
    tops = enumerate(zip(before.foundation_tops(), after.foundation_tops(), strict=True))
    return {"piles": piles, "foundations": {i: new for i, (old, new) in tops if old != new}}
