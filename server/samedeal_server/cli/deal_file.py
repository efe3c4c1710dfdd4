"""Reads a JSON Lines file of deals or a pasted board, however an editor or a shell saved it."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from samedeal_server.games import VARIANTS, BadDeal, Board, board_from_deal


class DealFile(NamedTuple):
    boards: dict[str, Board]  # both by place, as in "line 3"
    faults: dict[str, str]


def read_deals(content: bytes) -> DealFile:
    # Windows PowerShell saves UTF-16. A stray byte matters only if it is in a card.
    text = content.decode(json.detect_encoding(content), errors="replace")
    for variant in VARIANTS.values():
        try:
            if board := variant.game.read_text(text):
                return DealFile({variant.title: board}, {})
        except BadDeal as fault:
            return DealFile({}, {f"read as {variant.title}": str(fault)})
    read = DealFile({}, {})
    for place, entry in _entries(text):
        try:
            read.boards[place] = board_from_deal(_parsed(entry))
        except BadDeal as fault:
            read.faults[place] = str(fault)
    return read


def _entries(text: str) -> Iterator[tuple[str, str]]:
    """The place and JSON of each deal. An array, or one indented deal, is understood too."""
    # Files that were joined end to end have a byte order mark at each join.
    lines = [line.lstrip("\ufeff").rstrip() for line in re.split(r"\r\n|\r|\n", text)]
    try:
        whole = _parsed(text)
    except BadDeal:
        whole = None
    if isinstance(whole, dict) and sum(map(bool, lines)) > 1:
        whole = [whole]
    if isinstance(whole, list):
        return ((f"deal {number}", json.dumps(deal)) for number, deal in enumerate(whole, 1))
    return ((f"line {number}", line) for number, line in enumerate(lines, 1) if line)


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        cause = f"{error.msg.removesuffix(' at')} at column {error.colno}"
        raise BadDeal(f"not JSON ({cause}); write each deal as an object on one line") from None
    except (RecursionError, ValueError):
        raise BadDeal("not a deal: nested too deeply, or with too long a number") from None
