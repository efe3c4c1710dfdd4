"""Reads a FreeCell board from text: as Freecell Solver writes it, or in rows as deals are printed.

A game under way has its foundations and cells on lines of their own:

    Foundations: H-2 C-A D-0 S-0
    Freecells: 8H - QS
"""

import re
import unicodedata
from collections import Counter

from samedeal_server.games.cards import DECK, RANK, SUITS, Card, parse_card
from samedeal_server.games.errors import BadDeal
from samedeal_server.games.freecell.readings import Line, piles_in
from samedeal_server.games.freecell.rules import HOME, PILES, FreeCell
from samedeal_server.games.piles.pile import EMPTY, Pile

_CELLS = HOME - PILES
_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤,;|", "CDHSCDHS\t\t\t", '"\ufeff\ufe0e\ufe0f')
_LABEL = re.compile(
    r"\s*(FOUND(?:ATION)?S?|FREE ?CELLS?|FC|(?:T|PILE|COLUMN)? ?\d|)\s*:", re.IGNORECASE
)
_CARD = re.compile(r"(?:10|[A2-9TJQK])[CDHS]", re.IGNORECASE)
_WORD = re.compile(r"(?<!\S)(?![-*.]+(?!\S))\S+")  # but not a mark for an empty place
_PADDED_CELLS = re.compile(r"(?:  \w\w|    )+")  # Freecell Solver leaves an empty cell blank
_FOUNDATION = re.compile(r"([CDHS])-(10|[0A2-9TJQK])", re.IGNORECASE)


def read_board(text: str) -> FreeCell | None:
    """None if the text is not meant as such a board; BadDeal if it is, but is wrong."""
    written = unicodedata.normalize("NFKC", text).translate(_SYMBOLS).splitlines()
    if "{" in text or not any(map(_starts_with_a_card, written)):
        return None
    lines: list[Line] = []
    cells: list[Pile] = []
    heights = dict.fromkeys(SUITS, 0)
    for number, line in enumerate(written, 1):
        (label, rest), where = _split(line), f"line {number}"
        if label.startswith("FOUND"):
            heights.update(_foundation(word, where) for word in rest.split())
            lines.append(Line(number, {}, other=line))
        elif label.startswith("F"):
            cells += _cells(rest.rstrip(), where)
            lines.append(Line(number, {}, other=line))
        elif label or _has_cards(rest):
            words = _WORD.finditer(rest.expandtabs())
            cards = {word.start(): parse_card(word[0], where) for word in words}
            lines.append(Line(number, cards, is_labelled=bool(label)))
        else:
            lines.append(Line(number, {}, other=line if _WORD.search(line) else ""))
    if not any(line.is_written for line in lines):
        raise BadDeal(f"a FreeCell board has {PILES} piles, not 0; write an empty one as a colon")
    piles = [Pile((), cards) for cards in piles_in(lines)]
    if len(cells) > _CELLS:
        raise BadDeal(f"FreeCell has {_CELLS} cells, not {len(cells)}")
    home = [Pile((), DECK[13 * i : 13 * i + heights[suit]]) for i, suit in enumerate(SUITS)]
    board = FreeCell((*piles, *cells, *[EMPTY] * (_CELLS - len(cells)), *home))
    _check([card for _, up in board.piles for card in up])
    return board


def _split(line: str) -> tuple[str, str]:
    """A line's label with its colon, if it has one, and the rest."""
    label = _LABEL.match(line)
    return (label[0].strip().upper(), line[label.end() :]) if label else ("", line)


def _starts_with_a_card(line: str) -> bool:
    first = _WORD.search(_split(line)[1])
    return bool(first and _CARD.fullmatch(first[0]))


def _has_cards(line: str) -> bool:
    """Whether a line is mostly cards, and so no title or remark."""
    words = _WORD.findall(line)
    return bool(words) and 2 * sum(bool(_CARD.fullmatch(word)) for word in words) >= len(words)


def _cells(text: str, where: str) -> list[Pile]:
    words = (text.replace("    ", " - ") if _PADDED_CELLS.fullmatch(text) else text).split()
    return [Pile((), (parse_card(word, where),)) if _WORD.match(word) else EMPTY for word in words]


def _foundation(word: str, where: str) -> tuple[str, int]:
    if not (match := _FOUNDATION.fullmatch(word)):
        raise BadDeal(f"{word!r:.40} in {where} is not a foundation; write it as in H-5 or H-0")
    suit, rank = match.groups()
    return suit.upper(), 0 if rank == "0" else RANK[parse_card(rank + suit, where)]


def _check(cards: list[Card]) -> None:
    counts = Counter(cards)
    faults = [f"{card} appears {count} times" for card, count in counts.items() if count > 1]
    if faults := faults[:3] + [f"{card} is missing" for card in DECK if card not in counts][:3]:
        raise BadDeal(", and ".join(faults))
