"""What may be sent of a Pyramid board. Hidden cards stop here."""

from collections.abc import Iterable

from samedeal_protocol.boards import PilesView
from samedeal_server.games.changes import ChangeFields
from samedeal_server.games.piles.pile import EMPTY, Pile
from samedeal_server.games.piles.view import pile_change, pile_view
from samedeal_server.games.pyramid.rules import SLOTS, Pyramid


def view(board: Pyramid) -> PilesView:
    named = {name: pile_view(pile) for name, pile in piles(board).items()}
    return PilesView(named=named, redeals=board.redeals)


def shape(board: Pyramid) -> list[int]:
    return [board.cleared, len(board.stock), len(board.waste)]


def change(before: Pyramid, after: Pyramid) -> ChangeFields:
    touched = before.cleared ^ after.cleared
    slots = [slot for slot in range(touched.bit_length()) if touched >> slot & 1]
    old = _piles(before, slots)
    named = {
        name: pile_change(old[name], new)
        for name, new in _piles(after, slots).items()
        if new != old[name]
    }
    if after.redeals == before.redeals:
        return {"named": named}
    return {"named": named, "redeals": after.redeals}


def piles(board: Pyramid) -> dict[str, Pile]:
    """Each slot is a pile of one card. The stock and the waste show only their top cards."""
    return _piles(board, range(SLOTS))


def _piles(board: Pyramid, slots: Iterable[int]) -> dict[str, Pile]:
    cards = {
        f"p{slot}": EMPTY if board.cleared >> slot & 1 else Pile((), (board.layout[slot],))
        for slot in slots
    }
    stock, waste = board.stock, board.waste
    return cards | {"s": Pile(stock[:0:-1], stock[:1]), "w": Pile(waste[:-1], waste[-1:])}
