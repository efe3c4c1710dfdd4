"""Finds the piles in a pasted board, which may have a pile a line or a pile a column."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from samedeal_server.games.cards import Card
from samedeal_server.games.errors import BadDeal
from samedeal_server.games.freecell.rules import PILES
from samedeal_server.games.piles.pile import FITS

_DEALT_ROWS = [8, 8, 8, 8, 8, 8, 4]
_NARROWEST = 3  # characters from one column to the next
_HEADINGS = re.compile(rf"(?:\s*\b[T0]?\d\b){{{PILES}}}\s*", re.IGNORECASE)


class Line(NamedTuple):
    number: int
    cards: dict[int, Card]  # by where each starts in the line
    is_labelled: bool = False  # as a pile, with a colon
    other: str = ""  # the text of a line that is no part of the piles, such as a title

    @property
    def is_written(self) -> bool:
        return bool(self.cards) or self.is_labelled


class Reading(NamedTuple):
    piles: list[tuple[Card, ...]]
    told: str

    @property
    def could_be_played_to(self) -> bool:
        """No pile is dealt more than seven cards, so any more were built on it."""
        built = (pair for pile in self.piles for pair in pairwise(pile[len(_DEALT_ROWS) - 1 :]))
        return all(upper in FITS[lower] for lower, upper in built)


def piles_in(lines: Sequence[Line]) -> list[tuple[Card, ...]]:
    """The piles by the only reading that makes sense of the lines, or BadDeal."""
    by_line, by_column = [*_by_line(lines)], [*_by_column(lines)]
    if by_column and any(_HEADINGS.fullmatch(line.other) for line in lines):
        by_line = []
    readings = by_line + by_column
    readings = [each for each in readings if each.could_be_played_to] or by_line or by_column
    if not readings:
        raise BadDeal(
            f"a FreeCell board has {PILES} piles, not {sum(line.is_written for line in lines)}; "
            f"write a pile a line and an empty one as a colon, or line them up in {PILES} columns"
        )
    if len(readings) > 1:
        rows = ", or number the columns in a line above them" if by_column else ""
        raise BadDeal(
            f"it can be read as {', or as '.join(each.told for each in readings)}; "
            f"start each pile's line with a colon{rows}"
        )
    return readings[0].piles


def _by_line(lines: Sequence[Line]) -> Iterator[Reading]:
    """If piles are missing, blank lines among or around the others stand for them."""
    written = [line for line in lines if line.is_written]
    if len(written) >= PILES:
        choices = [written] if len(written) == PILES else []
    else:
        windows = ([*lines[start : start + PILES]] for start in range(len(lines) - PILES + 1))
        choices = [
            window
            for window in windows
            if window[0].number <= written[0].number and written[-1].number <= window[-1].number
            if not any(line.other for line in window)
        ]
    for chosen in choices:
        told = f"a pile a line, from line {chosen[0].number} to line {chosen[-1].number}"
        yield Reading([tuple(line.cards.values()) for line in chosen], told)


def _by_column(lines: Sequence[Line]) -> Iterator[Reading]:
    """A new deal's rows fill from the left. In a game under way, the cards must line up."""
    if any(line.is_labelled for line in lines):
        return
    rows = [line.cards for line in lines if line.cards]
    if [*map(len, rows)] == _DEALT_ROWS and not _lined_up(rows):
        grid = [dict(enumerate(row.values())) for row in rows]
    else:
        grid = _lined_up(rows)
    if grid:
        piles = [tuple(row[pile] for row in grid if pile in row) for pile in range(PILES)]
        yield Reading(piles, "rows across the table, with a pile in each column")


def _lined_up(rows: Sequence[dict[int, Card]]) -> list[dict[int, Card]]:
    """The rows with their cards by pile, or none if they do not form columns without holes."""
    left = min(min(row) for row in rows)
    width = round((max(max(row) for row in rows) - left) / (PILES - 1))
    # A "10" may stick out by one character.
    if width < _NARROWEST or any((at - left + 1) % width > 2 for row in rows for at in row):
        return []
    grid = [{(at - left + 1) // width: card for at, card in row.items()} for row in rows]
    is_whole = [*map(len, grid)] == [*map(len, rows)] and max(grid[0]) == PILES - 1
    return grid if is_whole and all(b.keys() <= a.keys() for a, b in pairwise(grid)) else []
