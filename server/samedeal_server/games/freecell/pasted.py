"""Reads a board in Freecell Solver's plain format: a pile a line, with or without colons.

A game under way has its foundations and cells on lines of their own:

    Foundations: H-2 C-A D-0 S-0
    Freecells: 8H - QS
"""

import re
import unicodedata
from collections import Counter

from samedeal_server.games.cards import DECK, RANK, SUITS, Card, parse_card
from samedeal_server.games.errors import BadDeal
from samedeal_server.games.freecell.rules import HOME, PILES, FreeCell
from samedeal_server.games.piles.pile import EMPTY, Pile

_CELLS = HOME - PILES
_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤,", "CDHSCDHS ", "\ufeff\ufe0e\ufe0f")
_LINE = re.compile(r"(?:(FOUND(?:ATION)?S?|FREE ?CELLS?|FC|T\d|)\s*:)?(.*)", re.IGNORECASE)
_A_PILE = re.compile(r"^[\s:]*(?:T\d:\s*)?(?:10|[A2-9TJQK])[CDHS]\b", re.IGNORECASE | re.MULTILINE)
_FOUNDATION = re.compile(r"([CDHS])-(10|[0A2-9TJQK])", re.IGNORECASE)


def read_board(text: str) -> FreeCell | None:
    """None if the text is not meant as such a board; BadDeal if it is, but is wrong."""
    lines = unicodedata.normalize("NFKC", text).translate(_SYMBOLS).splitlines()
    if "{" in text or not any(map(_A_PILE.match, lines)):
        return None
    piles: list[Pile] = []
    cells: list[Pile] = []
    heights = dict.fromkeys(SUITS, 0)
    for number, line in enumerate(lines, 1):
        if not line.strip() or not (parts := _LINE.match(line.strip())):
            continue
        label, words, where = (parts[1] or "").upper(), parts[2].split(), f"line {number}"
        if label.startswith("FOUND"):
            heights.update(_foundation(word, where) for word in words)
        elif label.startswith("F"):
            cells += [EMPTY if word in "-*" else _pile([word], where) for word in words]
        else:
            piles.append(_pile(words, where))
    if len(piles) != PILES:
        raise BadDeal(
            f"a FreeCell board has {PILES} piles, not {len(piles)}; "
            "write a pile a line, and an empty one as a colon"
        )
    if len(cells) > _CELLS:
        raise BadDeal(f"FreeCell has {_CELLS} cells, not {len(cells)}")
    home = [Pile((), DECK[13 * i : 13 * i + heights[suit]]) for i, suit in enumerate(SUITS)]
    board = FreeCell((*piles, *cells, *[EMPTY] * (_CELLS - len(cells)), *home))
    _check([card for _, up in board.piles for card in up])
    return board


def _pile(words: list[str], where: str) -> Pile:
    return Pile((), tuple(parse_card(word, where) for word in words))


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
