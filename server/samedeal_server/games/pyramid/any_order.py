"""An easier Pyramid, in which any card of the stock or the waste can be taken at any time.

What cannot be cleared there cannot be cleared in the real game. It has few positions, and nearly
every lost deal is lost in it too.
"""

from itertools import combinations

from samedeal_server.games.pyramid.rules import ALL_SLOTS, TOTAL, free_slots

# The talon is one number, with three bits to count each rank.
_ONE = [1 << 3 * rank for rank in range(TOTAL + 1)]
_COUNT = 7


class AnyOrder:
    """Remembers its answers for one layout."""

    def __init__(self, layout: bytes) -> None:
        self._layout = layout
        self._known: dict[tuple[int, int], bool] = {}
        self._steps: dict[int, list[tuple[int, int]]] = {}

    def can_clear(self, cleared: int, talon: bytes) -> bool:
        return self._can_clear(cleared, sum(map(_ONE.__getitem__, talon)))

    def _can_clear(self, cleared: int, talon: int) -> bool:
        if (known := self._known.get((cleared, talon))) is None:
            if cleared not in self._steps:
                self._steps[cleared] = self._steps_from(cleared)
            known = self._known[cleared, talon] = cleared == ALL_SLOTS or any(
                self._can_clear(cleared | slots, talon - taken)
                for slots, taken in self._steps[cleared]
                if not taken or talon & taken * _COUNT
            )
        return known

    def _steps_from(self, cleared: int) -> list[tuple[int, int]]:
        """The slots that each move clears, and the card that it takes from the talon."""
        layout, free = self._layout, free_slots(cleared)
        if kings := [(1 << slot, 0) for slot in free if layout[slot] == TOTAL]:
            return kings[:1]
        pairs = ((a, b) for a, b in combinations(free, 2) if layout[a] + layout[b] == TOTAL)
        with_the_talon = ((1 << slot, _ONE[TOTAL - layout[slot]]) for slot in free)
        return [*((1 << a | 1 << b, 0) for a, b in pairs), *with_the_talon]
