"""What may be sent of a Pyramid board. Hidden cards stop here."""

from samedeal_protocol.boards import Change, PilesView
from samedeal_server.games.piles.pile import EMPTY, Pile
from samedeal_server.games.piles.view import pile_change, pile_view
from samedeal_server.games.pyramid.rules import Pyramid


def view(board: Pyramid) -> PilesView:
    named = {name: pile_view(pile) for name, pile in piles(board).items()}
    return PilesView(named=named, redeals=board.redeals)


def shape(board: Pyramid) -> list[int]:
    return [board.cleared, len(board.stock), len(board.waste)]


def change(before: Pyramid, after: Pyramid) -> Change:
    old = piles(before)
    named = {
        name: pile_change(old[name], new) for name, new in piles(after).items() if new != old[name]
    }
    return Change(named=named, redeals=None if after.redeals == before.redeals else after.redeals)


def piles(board: Pyramid) -> dict[str, Pile]:
    """Each slot is a pile of one card. The stock and the waste show only their top cards."""
    slots = {
        f"p{slot}": EMPTY if board.cleared >> slot & 1 else Pile((), (card,))
        for slot, card in enumerate(board.layout)
    }
    stock, waste = board.stock, board.waste
    return slots | {"s": Pile(stock[:0:-1], stock[:1]), "w": Pile(waste[:-1], waste[-1:])}
