"""Picks the parts of a layout out of a view of named piles."""

from samedeal_client.terminal.table.canvas import Spot
from samedeal_client.terminal.table.pile_layout import Place
from samedeal_client.terminal.words import pip
from samedeal_protocol.boards import PilesView, PileView


def numbered(view: PilesView, letter: str) -> list[PileView]:
    """The piles that are named by that letter and a number, in order."""
    count = sum(name[0] == letter and name[1:].isdecimal() for name in view.named)
    return [view.named[f"{letter}{number}"] for number in range(count)]


def top(pile: PileView) -> str | None:
    return pile.up[-1] if pile.up else None


def suit_foundations(view: PilesView, column: int) -> dict[Spot, Place]:
    """One for each suit, from that column on."""
    return {
        Spot("foundation", i): Place(column + i, top(view.named[f"f{suit}"]), pip(suit))
        for i, suit in enumerate("CDHS")
    }
