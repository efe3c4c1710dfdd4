"""What a Klondike player knows: the table, and each card that has passed through the waste."""

from collections.abc import Iterable, Iterator
from itertools import chain, takewhile, tee

from samedeal_protocol.boards import PilesView
from samedeal_server.games.klondike.position import Position
from samedeal_server.games.klondike.rules import PILES, Klondike
from samedeal_server.games.piles import packed
from samedeal_server.games.piles.packed import UNKNOWN
from samedeal_server.games.piles.view import foundation_tops

_TABLEAU = Klondike.names[:PILES]


def recall(views: Iterator[PilesView], draws: int) -> Iterator[Position]:
    views, again = tee(views)
    talon, now = _talon(again), next(views)
    for view in chain([now], takewhile(lambda old: _sizes(old) == _sizes(now), views)):
        piles = packed.seen(view.named[name] for name in _TABLEAU)
        yield Position(piles, packed.home_of(foundation_tops(view)), talon, _drawn(view), draws)


def _talon(views: Iterable[PilesView]) -> bytes:
    """The waste and stock of the first view, filled in from earlier ones until all is known."""
    talon: list[int] = []
    places: list[int | None] | None = None  # in `talon`, of each card of an earlier view
    for view in views:
        waste, drawn = view.named["w"], _drawn(view)
        size = drawn + view.named["s"].down
        if places is None:
            talon, places = [UNKNOWN] * size, [*range(size)]
        # A collect may have taken several cards from the top of the waste.
        gone = size - len(places)
        places[drawn - gone : drawn - gone] = [None] * gone
        for place, card in zip(places[waste.down :], packed.packed(waste.up), strict=False):
            if place is not None:
                talon[place] = card
        if UNKNOWN not in talon:
            break
    return bytes(talon)


def _drawn(view: PilesView) -> int:
    return view.named["w"].down + len(view.named["w"].up)


def _sizes(view: PilesView) -> list[int]:
    """These never grow."""
    return [_drawn(view) + view.named["s"].down, *(view.named[name].down for name in _TABLEAU)]
