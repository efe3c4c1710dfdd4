"""Which move a click or a drop means. The second click of one gesture means none."""

from typing import Any, NamedTuple

from textual.geometry import Offset

from samedeal_client.terminal.table.board import Board
from samedeal_client.terminal.table.canvas import Canvas, Spot

_DOUBLE_CLICK_SECONDS = 0.7  # longer than any system's usual one, which slow hands overrun
_CARD_THEN_PLACE_SECONDS = 2
_NEAR = 1  # in columns or rows: the gap between two places
_BUILT_ON = ("pile", "cell", "foundation")


class _Played(NamedTuple):
    at: float
    point: Offset
    places: set[Spot]  # where its card could have gone


class Clicks:
    def __init__(self) -> None:
        self._last: _Played | None = None

    def move(self, board: Board[Any], spot: Spot, point: Offset, at: float) -> str | None:
        moves = board.moves_from(spot)
        if last := self._last:
            is_near = point.get_distance_to(last.point) <= _NEAR
            if is_near and at - last.at < _DOUBLE_CLICK_SECONDS:
                return None  # it would play whatever the first click uncovered
            self._last = None
            # Sending a 6 home and then the 7 that it fits on is two moves, however quick.
            is_place = _place(spot) in last.places and all(to.area != "foundation" for to in moves)
            if is_place and at - last.at < _CARD_THEN_PLACE_SECONDS:
                return None  # it says where a card should go that has gone already
        move = board.click(spot)
        if move and not (move == "d" and board.draws_quickly):
            places = moves if move in moves.values() else {}
            self._last = _Played(at, point, {_place(to) for to in places if to.area in _BUILT_ON})
        return move


def dropped(moves: dict[Spot, str], canvas: Canvas, point: Offset) -> str | None:
    """The move to the place at which a card was let go, or which it just missed."""
    under, misses = canvas.spot_at(*point), {}
    for target, move in moves.items():
        if under:
            # The server picks which cell or foundation.
            if under[:2] == target[:2] or under.area == target.area in ("cell", "foundation"):
                return move
            continue
        region = canvas.regions[target]
        beside = max(region.x - point.x, point.x - region.right + 1, 0)
        below = 0 if target.area == "pile" else point.y - region.bottom + 1
        if max(beside, below, region.y - point.y) <= _NEAR:
            misses[move] = beside
    return min(misses, key=misses.__getitem__, default=None)


def _place(spot: Spot) -> Spot:
    """A whole pile is one place, and so are all the foundations."""
    return Spot(spot.area, 0 if spot.area == "foundation" else spot.number)
