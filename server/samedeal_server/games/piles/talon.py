"""What a player remembers of the talon: the waste and the stock, whose cards keep their order."""

from collections.abc import Iterable

from samedeal_protocol.boards import PilesView
from samedeal_server.games.piles.packed import UNKNOWN, packed


def remembered(views: Iterable[PilesView]) -> bytes:
    """The talon of the first view in drawing order, filled in from the earlier ones."""
    talon: list[int] = []
    places: list[int | None] = []  # in `talon`, of each card of an earlier view
    gap = None  # cards leave from where the waste meets the stock
    for view in views:
        waste, stock = view.named["w"], view.named["s"]
        if gap is None:
            talon, places = [UNKNOWN] * size_of(view), [*range(size_of(view))]
        else:
            places[gap:gap] = [None] * (size_of(view) - len(places))
        for place, card in zip(places[waste.down :], packed(waste.up + stock.up), strict=False):
            if place is not None:
                talon[place] = card
        if UNKNOWN not in talon:
            break
        gap = drawn_in(view)
    return bytes(talon)


def drawn_in(view: PilesView) -> int:
    return view.named["w"].down + len(view.named["w"].up)


def size_of(view: PilesView) -> int:
    return drawn_in(view) + view.named["s"].down + len(view.named["s"].up)
