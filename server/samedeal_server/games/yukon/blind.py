"""Chooses Yukon moves from views, by searching as if no hidden card would be of any use."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from samedeal_protocol.boards import YukonView
from samedeal_server.games.yukon.position import Move, Position, notation
from samedeal_server.games.yukon.search import explore


class Sight(NamedTuple):
    """How well a player looks ahead."""

    nodes: int  # positions weighed before giving up
    noise: float  # how far a move's cost may be misjudged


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


def plan(
    seen: Position, sight: Sight, chance: Random, avoid: Sequence[Position] = ()
) -> list[Move]:
    """Moves that turn a card or else lower the cost, so that plan after plan cannot loop.

    The first such line will do: weighing later ones too won no more games.
    """
    for thorough in (False, True):
        nodes = explore(seen, chance, sight.noise, thorough=thorough, avoid=avoid)
        start = next(nodes)
        for node in islice(nodes, sight.nodes):
            if node.cost < start.cost or node.turned_a_card:
                return node.line()
    return []


def _hinted(now: Position, avoid: Sequence[Position]) -> list[Move]:
    return plan(now, _HINT_SIGHT, Random(0), avoid)


def _followed_hint(now: Position, past: Sequence[Position]) -> bool:
    line = _hinted(past[0], past[1:])
    return bool(line) and past[0].play(line[0]) == now
