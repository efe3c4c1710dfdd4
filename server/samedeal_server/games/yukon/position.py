"""A Yukon board packed for searching, several times quicker to play on than the rules' own.

A card is a byte: 16 times its suit plus its rank, with DOWN added while it is face down.
"""

from typing import NamedTuple, TypeAlias

from samedeal_protocol.boards import YukonView
from samedeal_server.games.cards import DECK, RANK, SUITS, Card
from samedeal_server.games.piles.pile import FITS, KINGS
from samedeal_server.games.yukon.rules import Yukon

RANK_BITS = 15
DOWN = 64
UNKNOWN = 15  # stands in for a hidden card: it has no rank, so it neither moves nor takes another
HOME = -1  # the foundations, as a move's source or target

# (source, index in the pile, target), or (HOME, card, target) for a card that comes back.
Move: TypeAlias = tuple[int, int, int]

_BYTE = {card: 16 * SUITS.index(card[1]) + RANK[card] for card in DECK}
_CARD = {byte: card for card, byte in _BYTE.items()}
_KINGS = tuple(_BYTE[king] for king in KINGS)
_HIDE = bytes(byte if byte < DOWN else UNKNOWN + DOWN for byte in range(256))

TAKES = tuple(
    tuple(_BYTE[card] for card in FITS[_CARD[byte]]) if byte in _CARD else ()
    for byte in range(DOWN)
)


class Position(NamedTuple):
    piles: tuple[bytes, ...]
    # How many copies of each card are on the foundations. Rank 0 counts as all home, so that
    # an Ace follows the same rule as any other card.
    home: bytes

    @classmethod
    def of_board(cls, board: Yukon) -> "Position":
        piles = tuple(_packed(down, DOWN) + _packed(up) for down, up in board.piles)
        return cls(piles, _home(board.foundation_tops()))

    @classmethod
    def of_view(cls, view: YukonView) -> "Position":
        hidden = bytes([UNKNOWN + DOWN])
        piles = tuple(hidden * pile.down + _packed(pile.up) for pile in view.piles)
        return cls(piles, _home(view.foundations))

    def hidden(self) -> "Position":
        """The position as a player sees it."""
        return Position(tuple(pile.translate(_HIDE) for pile in self.piles), self.home)

    @property
    def won(self) -> bool:
        return not any(self.piles)

    @property
    def key(self) -> tuple[bytes, ...]:
        """The same for positions that differ only in the order of their piles."""
        return tuple(sorted(self.piles))

    def safe_move(self) -> Move | None:
        """A foundation move of a card that nothing left in the tableau could build on."""
        piles, home = self
        decks = home[0]
        for source, pile in enumerate(piles):
            if pile and home[(card := pile[-1]) - 1] > home[card]:
                takes = TAKES[card]
                if not takes or home[takes[0]] == home[takes[1]] == decks:
                    return source, len(pile) - 1, HOME
        return None

    def moves(self, *, back: bool) -> list[Move]:
        """The legal moves, less those that only reorder piles. `back` allows leaving home."""
        piles, home = self
        moves: list[Move] = []
        takers: dict[int, list[int]] = {}
        for target, pile in enumerate(piles):
            if pile:
                top = pile[-1]
                if home[top - 1] > home[top]:
                    moves.append((target, len(pile) - 1, HOME))
                for card in TAKES[top]:
                    takers.setdefault(card, []).append(target)
        if b"" in piles:
            takers.update({king: [piles.index(b"")] for king in _KINGS})
        moves += [
            (source, index, target)
            for source, pile in enumerate(piles)
            for index, card in enumerate(pile)
            if card in takers
            for target in takers[card]
            if target != source and (index or piles[target])
        ]
        if back:
            tops = [card for card in takers if home[card] > home[card + 1]]
            moves += [(HOME, card, target) for card in tops for target in takers[card]]
        return moves

    def play(self, move: Move) -> "Position":
        source, index, target = move
        piles, home = list(self.piles), self.home
        if source == HOME:
            group = bytes([index])
            home = _counted(home, index, -1)
        else:
            group = piles[source][index:]
            piles[source] = left_behind(piles[source], index)
        if target == HOME:
            home = _counted(home, group[0], 1)
        else:
            piles[target] += group
        return Position(tuple(piles), home)

    def turns_a_card(self, move: Move) -> bool:
        source, index, _ = move
        return source != HOME and index > 0 and self.piles[source][index - 1] >= DOWN


def left_behind(pile: bytes, index: int) -> bytes:
    """A pile once the cards from `index` up have gone; an uncovered card turns up."""
    if index and pile[index - 1] >= DOWN:
        return pile[: index - 1] + bytes([pile[index - 1] - DOWN])
    return pile[:index]


def notation(move: Move) -> str:
    source, index, target = move
    if source == HOME:
        return f"f{_CARD[index]}-t{target}"
    return f"t{source}-f" if target == HOME else f"t{source}.{index}-t{target}"


def _packed(cards: tuple[Card, ...] | list[Card], face: int = 0) -> bytes:
    return bytes([_BYTE[card] + face for card in cards])


def _home(tops: list[Card | None]) -> bytes:
    home = bytearray(DOWN)
    home[::16] = [len(tops) // 4] * 4
    for top in filter(None, tops):
        for below in range(RANK[top]):
            home[_BYTE[top] - below] += 1
    return bytes(home)


def _counted(home: bytes, card: int, change: int) -> bytes:
    counts = bytearray(home)
    counts[card] += change
    return bytes(counts)
