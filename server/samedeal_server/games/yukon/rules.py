"""The Yukon family: any face-up card moves, with everything on top of it."""

import re
from collections.abc import Hashable
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from samedeal_server.games.cards import RANK, RANKS, SUITS, Card
from samedeal_server.games.errors import IllegalMove
from samedeal_server.games.piles.notation import pile_moves
from samedeal_server.games.piles.pile import Pile, takers_of
from samedeal_server.games.yukon.foundations import foundations_of

_NUMBER = "(0|[1-9][0-9]{0,2})"
_GROUP_MOVE = re.compile(rf"t{_NUMBER}\.{_NUMBER}-t{_NUMBER}")
_HOME_MOVE = re.compile(rf"t{_NUMBER}-f")
_BACK_MOVE = re.compile(rf"f([{RANKS}][{SUITS}])-t{_NUMBER}")


class Yukon(NamedTuple):
    piles: tuple[Pile, ...]
    # The height of each foundation. Which empty one an Ace starts makes no difference to the
    # game, so each suit has places of its own: all the clubs first, and so on.
    foundations: tuple[int, ...]
    dealt_down: int

    @property
    def face_down(self) -> int:
        return sum([len(down) for down, _ in self.piles])

    @property
    def unseen(self) -> int:
        return self.face_down

    @property
    def likeness(self) -> Hashable:
        return self.foundations, *sorted([(len(down), up) for down, up in self.piles])

    @property
    def progress(self) -> int:
        return sum(self.foundations) + self.dealt_down - self.face_down

    @property
    def won(self) -> bool:
        return min(self.foundations) == 13

    @property
    def solved(self) -> bool:
        """Every pile is face up and descending, so collecting wins."""
        for down, _ in reversed(self.piles):
            if down:
                return False
        return all(
            RANK[below] >= RANK[above] for pile in self.piles for below, above in pairwise(pile.up)
        )

    @property
    def can_collect(self) -> bool:
        return self._safe_pile() is not None

    def pile(self, name: str) -> Pile:
        return self.piles[int(name[1:])]

    def foundation_tops(self) -> list[Card | None]:
        return [*foundations_of(self.foundations).tops]

    def legal_moves(self) -> list[str]:
        if self.won:
            return []
        tops, wanted, _, _ = foundations_of(self.foundations)
        moves, takers, count = [], takers_of(self.piles), len(self.piles)
        for source, (down, up) in enumerate(self.piles):
            index = len(down)
            names = pile_moves(source, index + len(up), count)
            for card in up:
                if card in takers:
                    for target in takers[card]:
                        if target != source:
                            moves.append(names[index][target])
                index += 1
            if up and up[-1] in wanted:
                moves.append(f"t{source}-f")
        for top in dict.fromkeys(tops):
            if top in takers:
                moves += map(_back_moves(top, count).__getitem__, takers[top])
        return moves

    def play(self, move: str) -> "Yukon":
        board = None
        if match := _GROUP_MOVE.fullmatch(move):
            board = self._move_group(int(match[1]), int(match[2]), int(match[3]))
        elif match := _HOME_MOVE.fullmatch(move):
            board = self._move_home(int(match[1]))
        elif match := _BACK_MOVE.fullmatch(move):
            board = self._move_back(match[1], int(match[2]))
        if board is None:
            raise IllegalMove(move)
        return board

    def after(self, move: str) -> "Yukon":
        return self.play(move)

    def collectable(self) -> list[str]:
        """The foundation moves, in order, of cards that nothing else could need to build on.

        On a solved board the lowest card left is always such a card, so this plays it out.
        """
        board, moves = self, []
        while (source := board._safe_pile()) is not None:
            moves.append(f"t{source}-f")
            board = board.play(moves[-1])
        return moves

    def goes_home(self, move: str) -> bool:
        return move.endswith("-f")

    def _safe_pile(self) -> int | None:
        wanted = self._wanted()
        for source, (_, up) in enumerate(self.piles):
            if up and up[-1] in wanted and foundations_of(self.foundations).is_unneeded(up[-1]):
                return source
        return None

    def _wanted(self) -> frozenset[Card | None]:
        return foundations_of(self.foundations).wanted

    def _move_group(self, source: int, index: int, target: int) -> "Yukon | None":
        piles = list(self.piles)
        if source == target or max(source, target) >= len(piles):
            return None
        keep = index - len(piles[source].down)
        group = piles[source].up[keep:]
        if keep < 0 or not group or group[0] not in piles[target].takes:
            return None
        piles[source], piles[target] = piles[source].keeping(keep), piles[target].adding(group)
        return Yukon(tuple(piles), self.foundations, self.dealt_down)

    def _move_home(self, source: int) -> "Yukon | None":
        piles = list(self.piles)
        if source >= len(piles) or not (up := piles[source].up):
            return None
        piles[source] = piles[source].keeping(len(up) - 1)
        return self._with_foundation(piles, up[-1][1], RANK[up[-1]] - 1, RANK[up[-1]])

    def _move_back(self, card: Card, target: int) -> "Yukon | None":
        piles = list(self.piles)
        if self.won or target >= len(piles) or card not in piles[target].takes:
            return None
        piles[target] = piles[target].adding((card,))
        return self._with_foundation(piles, card[1], RANK[card], RANK[card] - 1)

    def _heights(self, suit: str) -> tuple[int, ...]:
        decks = len(self.foundations) // 4
        first = SUITS.index(suit) * decks
        return self.foundations[first : first + decks]

    def _with_foundation(self, piles: list[Pile], suit: str, old: int, new: int) -> "Yukon | None":
        heights = self._heights(suit)
        if old not in heights:
            return None
        foundations = list(self.foundations)
        foundations[SUITS.index(suit) * len(heights) + heights.index(old)] = new
        return Yukon(tuple(piles), tuple(foundations), self.dealt_down)


@cache
def _back_moves(card: Card, piles: int) -> tuple[str, ...]:
    return tuple(f"f{card}-t{target}" for target in range(piles))
