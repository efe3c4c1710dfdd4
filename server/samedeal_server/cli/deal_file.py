"""Reads a JSON Lines file of deals, however an editor or a shell saved it."""

import json
import re
from typing import NamedTuple

from samedeal_server.rules import BadDeal, Board, board_from_deal


class DealFile(NamedTuple):
    boards: dict[int, Board]  # by line number
    faults: dict[int, str]


def read_deals(content: bytes) -> DealFile:
    # Windows PowerShell saves UTF-16. A stray byte matters only if it is in a card.
    text = content.decode(json.detect_encoding(content), errors="replace")
    read = DealFile({}, {})
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        # Files that were joined end to end have a byte order mark at each join.
        if line := line.lstrip("\ufeff").rstrip():
            try:
                read.boards[number] = _board(line)
            except BadDeal as fault:
                read.faults[number] = str(fault)
    return read


def _board(line: str) -> Board:
    try:
        deal = json.loads(line)
    except json.JSONDecodeError as error:
        cause = f"{error.msg.removesuffix(' at')} at column {error.colno}"
        raise BadDeal(f"not JSON ({cause}); write each deal as an object on one line") from None
    except (RecursionError, ValueError):
        raise BadDeal("not a deal: nested too deeply, or with too long a number") from None
    return board_from_deal(deal)
