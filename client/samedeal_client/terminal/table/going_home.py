"""The pictures between two positions, when many cards leave the piles in one move."""

from samedeal_client.terminal.table.pile_layout import RANKS, PileLayout
from samedeal_protocol.boards import PileView

_MOST_PICTURES = 30


def going_home(before: PileLayout, after: PileLayout) -> list[PileLayout]:
    """One card leaves in each picture, the lowest first."""
    sizes = [_size(pile) for pile in after.piles]
    if any(_size(pile) < size for pile, size in zip(before.piles, sizes, strict=True)):
        return []  # cards moved between piles
    layout, pictures = before, []
    while tops := [
        (RANKS.index(pile.up[-1][0]), number)
        for number, pile in enumerate(layout.piles)
        if pile.up and _size(pile) > sizes[number]
    ]:
        pictures.append(layout)
        top = layout.top(min(tops)[1])
        layout = layout.after_moving(top, layout.foundation_for(layout.card(top) or "AC"))
    return pictures[:: 1 + len(pictures) // _MOST_PICTURES] if len(pictures) > 1 else []


def _size(pile: PileView) -> int:
    return pile.down + len(pile.up)
