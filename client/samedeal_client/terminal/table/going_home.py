"""The pictures between two positions, when many cards leave the piles in one move."""

from dataclasses import replace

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
        layout = _send_home(layout, min(tops)[1])
    return pictures[:: 1 + len(pictures) // _MOST_PICTURES] if len(pictures) > 1 else []


def _size(pile: PileView) -> int:
    return pile.down + len(pile.up)


def _send_home(layout: PileLayout, number: int) -> PileLayout:
    pile = layout.piles[number]
    home = layout.foundation_for(pile.up[-1])
    places = layout.places | {home: layout.places[home]._replace(card=pile.up[-1])}
    return replace(
        layout.with_pile(number, PileView(down=pile.down, up=pile.up[:-1])), places=places
    )
