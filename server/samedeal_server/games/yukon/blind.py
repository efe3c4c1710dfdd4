"""Chooses Yukon moves from views, by searching as if no hidden card would be of any use."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from samedeal_protocol.boards import YukonView
from samedeal_server.games.piles.packed import notation
from samedeal_server.games.search.planning import Sight, plan
from samedeal_server.games.search.position import Move
from samedeal_server.games.yukon.position import Position

_HINT_SIGHT = Sight(nodes=3000, noise=0)


def best_move(view: YukonView, earlier: Sequence[YukonView]) -> str | None:
    """A move towards progress that returns to none of the `earlier` views (latest first)."""
    now = Position.of_view(view)
    past = [Position.of_view(old) for old in earlier]
    line = _hinted(now, past)
    if not line and past and not _followed_hint(now, past):
        # The player's own move may have led away from the only way on. Allow one return.
        visits = Counter(past)
        line = _hinted(now, [position for position in visits if visits[position] > 1])
    return notation(line[0]) if line else None


def _hinted(now: Position, avoid: Sequence[Position]) -> list[Move]:
    return plan(now, _HINT_SIGHT, Random(0), avoid)


def _followed_hint(now: Position, past: Sequence[Position]) -> bool:
    line = _hinted(past[0], past[1:])
    return bool(line) and past[0].play(line[0]) == now
