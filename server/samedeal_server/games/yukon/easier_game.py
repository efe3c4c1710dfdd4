"""Proves a Yukon position lost, by showing that even an easier game cannot be won from it.

In the easier game only the number of places of each kind counts, and not which card is on which.
A card that has once been bare gives its place for good, even after it has gone to a foundation.
So no move does harm, except by taking a place that another card wants. That leaves one thing to
search: the order in which the cards of each kind take their places.
"""

from collections.abc import Iterator, Mapping
from itertools import accumulate
from typing import TypeAlias

from samedeal_server.games.cards import DECK
from samedeal_server.games.piles.packed import DOWN, KING, RANK_BITS, packed
from samedeal_server.games.yukon.places import FLOOR, GIVES, KINDS, NEEDS, Chains

_HIGHEST_FIRST = packed(reversed(DECK))

# For some kinds of place, the first cards to take one. A card goes by its index in `cards`.
Order: TypeAlias = Mapping[int, tuple[int, ...]]


class EasierGame:
    def __init__(self, chains: Chains, home: bytes) -> None:
        self.home, self.cards = home, b"".join(chains)
        self.tops = {end - 1 for end in accumulate(map(len, chains))}
        starts = accumulate(map(len, chains[:-1]), initial=0)
        self.placed = {i for i in starts if self.cards[i] != FLOOR}
        self.strays = [i for i, card in enumerate(self.cards) if card and i not in self.placed]
        # The cards on the foundations that could be of use in the piles, highest first.
        lowest = min((card & RANK_BITS for card in self.cards if card), default=KING)
        self.returnable = [c for c in _HIGHEST_FIRST if home[c] and c & RANK_BITS >= lowest]

    def is_plainly_lost(self) -> bool:
        """Whether it is lost even if every card may be the first of its kind."""
        return not _Play(self, {}).wins()

    def attempts_to_prove(self) -> Iterator[bool]:
        """Gives False for each order that it tries, and then True if all of them lose."""
        orders: list[Order] = [{}]
        while orders:
            play = _Play(self, order := orders.pop())
            if play.wins():
                if play.pushed_in is None:
                    return
                kind = NEEDS[self.cards[play.pushed_in] % DOWN]
                first = order.get(kind, ())
                rivals = [i for i in self.strays if NEEDS[self.cards[i] % DOWN] == kind]
                rivals.sort(key=play.pushed_in.__eq__)
                orders += [{**order, kind: (*first, i)} for i in rivals if i not in first]
            yield not orders


class _Play:
    """Makes every move that it can. Cards that `order` leaves out may share the next place."""

    def __init__(self, game: EasierGame, order: Order) -> None:
        self._game, self._cards = game, game.cards
        self.pushed_in: int | None = None  # the first card that had to share one
        self._strays_left = len(game.strays)
        self._movable = [i for i in game.strays if game.cards[i] < DOWN]
        self._moved = set(game.placed)
        self._bare: list[int] = []  # or covered only by a placed card; not yet home
        self._places = [0] * KINDS
        self._room = [0] * KINDS  # places, less those of the cards that began placed
        self._ordered = {kind: list(cards) for kind, cards in order.items()}
        self._takers: list[set[int]] = [set() for _ in range(KINDS)]  # those not in the order
        self._home = bytearray(game.home)
        self._returnable, self._returned = list(game.returnable), set[int]()
        for i in game.placed:
            self._room[NEEDS[game.cards[i]]] -= 1
        for i in game.tops:
            self._uncover(i)

    def wins(self) -> bool:
        while self._strays_left:
            moves, crowded_out = self._move_across()
            if moves + self._move_home() + self._bring_back():
                continue
            if crowded_out is None:
                return False
            self.pushed_in = self.pushed_in or crowded_out
            self._place(crowded_out)
        return True

    def _move_across(self) -> tuple[int, int | None]:
        """Gives the number of moves, and a card that could have moved had it come sooner."""
        moves, crowded_out = 0, None
        for i in self._movable[:]:
            kind = NEEDS[self._cards[i] % DOWN]
            if (room := self._room[kind]) < 1:
                continue
            ahead = self._ordered.get(kind, ())
            room -= ahead.index(i) if i in ahead else len(ahead)
            if room < 1 or (self._places[kind] == 1 and self._carries_its_place(i, kind)):
                continue
            if i in ahead or room > len(self._takers[kind]):
                self._place(i)
                moves += 1
            else:
                crowded_out = crowded_out or i
        return moves, crowded_out

    def _move_home(self) -> int:
        moves, at_first = 0, self._game.home
        for i in self._bare[:]:
            card = self._cards[i] % DOWN
            is_wanted = self._home[card - 1] > at_first[card] or card in self._returned
            if is_wanted and self._room[GIVES[card]] > 0:
                kind = NEEDS[card]
                self._bare.remove(i)
                self._home[card] += 1
                self._room[kind] += i in self._game.placed
                self._takers[kind].discard(i)
                if i in self._ordered.get(kind, ()):
                    self._ordered[kind].remove(i)
                if i not in self._moved:
                    self._lift(i)
                moves += 1
        return moves

    def _bring_back(self) -> int:
        before, at_first = len(self._returned), self._game.home
        for card in self._returnable:
            is_on_top = at_first[card] > at_first[card + 1] or card + 1 in self._returned
            if is_on_top and self._room[NEEDS[card]] > 0 and card not in self._returned:
                self._returned.add(card)
                self._places[GIVES[card]] += at_first[card]
                self._room[GIVES[card]] += at_first[card]
        return len(self._returned) - before

    def _carries_its_place(self, i: int, kind: int) -> bool:
        top = i
        while top not in self._game.tops and top + 1 not in self._moved:
            top += 1
        return GIVES[self._cards[top] % DOWN] == kind

    def _place(self, i: int) -> None:
        kind = NEEDS[self._cards[i] % DOWN]
        if i not in self._ordered.get(kind, ()):
            self._takers[kind].add(i)
        self._lift(i)

    def _lift(self, i: int) -> None:
        self._movable.remove(i)
        self._moved.add(i)
        self._strays_left -= 1
        self._uncover(i - 1)

    def _uncover(self, i: int) -> None:
        card = self._cards[i]
        kind = GIVES[card % DOWN]
        self._places[kind] += 1
        self._room[kind] += 1
        if card != FLOOR:
            self._bare.append(i)
        if card >= DOWN:
            self._movable.append(i)
