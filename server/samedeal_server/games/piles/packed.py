"""Piles packed for searching, and the moves that several games make on them.

A card is a byte: 16 times its suit plus its rank, with DOWN added while it is face down.
A move is (source, index in the pile, target), or (HOME, card, target) for a card that comes back.
`home` counts the copies of each card on the foundations. Rank 0 counts as all home, so that an
Ace follows the same rule as any other card.
"""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from samedeal_protocol.boards import PileView
from samedeal_server.games.cards import DECK, RANK, SUITS, Card
from samedeal_server.games.piles.pile import FITS, KINGS, Pile
from samedeal_server.games.search.position import Move

Piles: TypeAlias = tuple[bytes, ...]

RANK_BITS = 15
KING = 13
DOWN = 64
UNKNOWN = 15  # stands in for a hidden card: it has no rank, so it neither moves nor takes another
HOME = -1  # the foundations, as a move's source or target

_BYTE = {card: 16 * SUITS.index(card[1]) + RANK[card] for card in DECK}
_CARD = {byte: card for card, byte in _BYTE.items()}
_KINGS = tuple(_BYTE[king] for king in KINGS)

TAKES = tuple(
    tuple(_BYTE[card] for card in FITS[_CARD[byte]]) if byte in _CARD else ()
    for byte in range(DOWN)
)


def packed(cards: Iterable[Card], face: int = 0) -> bytes:
    return bytes([_BYTE[card] + face for card in cards])


def known(piles: Iterable[Pile]) -> Piles:
    return tuple(packed(down, DOWN) + packed(up) for down, up in piles)


def seen(piles: Iterable[PileView]) -> Piles:
    return tuple(bytes([UNKNOWN + DOWN]) * pile.down + packed(pile.up) for pile in piles)


def home_of(tops: Sequence[Card | None]) -> bytes:
    home = bytearray(DOWN)
    home[::16] = [len(tops) // 4] * 4
    for top in filter(None, tops):
        for below in range(RANK[top]):
            home[_BYTE[top] - below] += 1
    return bytes(home)


def safe_move(piles: Piles, home: bytes) -> Move | None:
    """A foundation move of a card that nothing left in play could build on."""
    decks = home[0]
    for source, pile in enumerate(piles):
        if pile and home[(card := pile[-1]) - 1] > home[card]:
            takes = TAKES[card]
            if not takes or home[takes[0]] == home[takes[1]] == decks:
                return source, len(pile) - 1, HOME
    return None


def takers_of(piles: Piles) -> dict[int, list[int]]:
    """The piles that take each card. Kings are offered one empty pile, as any is as good."""
    takers: dict[int, list[int]] = {}
    for target, pile in enumerate(piles):
        if pile:
            for card in TAKES[pile[-1]]:
                takers.setdefault(card, []).append(target)
    if b"" in piles:
        takers.update({king: [piles.index(b"")] for king in _KINGS})
    return takers


def moves_home(piles: Piles, home: bytes) -> list[Move]:
    return [
        (source, len(pile) - 1, HOME)
        for source, pile in enumerate(piles)
        if pile and home[pile[-1] - 1] > home[pile[-1]]
    ]


def moves_across(piles: Piles, takers: dict[int, list[int]]) -> list[Move]:
    """Where any face-up card moves with those on it. None only reorders the piles."""
    return [
        (source, index, target)
        for source, pile in enumerate(piles)
        for index, card in enumerate(pile)
        if card in takers
        for target in takers[card]
        if target != source and (index or piles[target])
    ]


def moves_back(home: bytes, takers: dict[int, list[int]]) -> list[Move]:
    tops = [card for card in takers if home[card] > home[card + 1]]
    return [(HOME, card, target) for card in tops for target in takers[card]]


def shifted(piles: Piles, home: bytes, move: Move) -> tuple[Piles, bytes]:
    source, index, target = move
    after = list(piles)
    if source == HOME:
        group = bytes([index])
        home = counted(home, index, -1)
    else:
        group = piles[source][index:]
        after[source] = left_behind(piles[source], index)
    if target == HOME:
        home = counted(home, group[0], 1)
    else:
        after[target] += group
    return tuple(after), home


def left_behind(pile: bytes, index: int) -> bytes:
    """A pile once the cards from `index` up have gone; an uncovered card turns up."""
    if index and pile[index - 1] >= DOWN:
        return pile[: index - 1] + bytes([pile[index - 1] - DOWN])
    return pile[:index]


def turns_a_card(piles: Piles, move: Move) -> bool:
    source, index, _ = move
    return source >= 0 and index > 0 and piles[source][index - 1] >= DOWN


def counted(home: bytes, card: int, change: int) -> bytes:
    counts = bytearray(home)
    counts[card] += change
    return bytes(counts)


def notation(move: Move) -> str:
    source, index, target = move
    if source == HOME:
        return f"f{_CARD[index]}-t{target}"
    return f"t{source}-f" if target == HOME else f"t{source}.{index}-t{target}"
