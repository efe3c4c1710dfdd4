"""Reads the notation that games of piles share, and judges which move a tap most likely means."""

import re

from samedeal_client.terminal.table.canvas import Spot
from samedeal_client.terminal.table.pile_layout import STOCK, WASTE, PileLayout

_MOVE = re.compile(r"(?:t(\d+)(?:\.(\d+))?|f(\w\w)|c(\d+)|w)-(?:t(\d+)|([fc]))")


def ends(layout: PileLayout, move: str) -> tuple[Spot, Spot] | None:
    """Where a move starts and ends. A move onto a pile ends at its top."""
    if move == "d":
        return STOCK, STOCK
    if not (parts := _MOVE.fullmatch(move)):
        return None
    pile, depth, home, cell, target, area = parts.groups()
    if pile:
        source = Spot("pile", int(pile), int(depth)) if depth else layout.top(int(pile))
    elif home:
        source = layout.holding("foundation", home)
    else:
        source = Spot("cell", int(cell)) if cell else WASTE
    if target:
        return source, layout.top(int(target))
    if area == "c":
        return source, layout.holding("cell", None)
    return source, layout.foundation_for(layout.card(source) or "AC")


def best_first(layout: PileLayout, source: Spot, targets: list[Spot]) -> list[Spot]:
    """A foundation, a card of the same suit, any card, an empty pile, and last a cell.

    Among equals the next to the right comes first, so that taps take a card round them all.
    """
    suit = (layout.card(source) or "??")[1]

    def order(target: Spot) -> tuple[int, int]:
        if target.area != "pile":
            kind = 0 if target.area == "foundation" else 4
        elif card := layout.card(target):
            kind = 1 if card[1] == suit else 2
        else:  # a whole pile gains nothing by moving to an empty one
            kind = 5 if source.area == "pile" and source.depth == 0 else 3
        after = source.number + 1 if source.area == "pile" else 0
        return kind, (target.number - after) % len(layout.piles)

    return sorted(targets, key=order)
