"""A Klondike position that leaves out which pile a card is in, and which twin it is built on.

Neither matters. A run can move between twins at will, so if one of them is uncovered, either can
be. What can be played then depends only on how many cards of each rank and colour are face up.
"""

from itertools import pairwise
from typing import NamedTuple, TypeAlias

from samedeal_server.games.klondike.position import within_reach
from samedeal_server.games.klondike.rules import HOME, PILES, STOCK, Klondike
from samedeal_server.games.klondike.search.card_sets import (
    BIT,
    KINGS,
    Cards,
    and_above,
    guests_for,
    hosts_for,
    next_up,
    outnumbering,
    set_of,
)

# A card, wherever it is, and whether it goes home. If not, it is built in the piles.
Step: TypeAlias = tuple[Cards, bool]


class Folded(NamedTuple):
    bases: Cards  # the lowest face-up card of each pile, unless it is built
    built: Cards  # on another face-up card, or a King at the bottom of its pile
    home: Cards
    talon: Cards  # the waste and the stock
    reach: Cards  # those that drawing can bring to the top of the waste, less any always at hand

    @property
    def uncovered(self) -> Cards:
        """Both twins, of every pair that has a card in the piles with nothing on it."""
        return outnumbering(self.bases | self.built, hosts_for(self.built))

    @property
    def king_places(self) -> int:
        """The piles that are empty or have a built King."""
        return PILES - self.bases.bit_count()

    @property
    def fitting(self) -> Cards:
        """The cards that some pile would take."""
        has_room = (self.built & KINGS).bit_count() < self.king_places
        return guests_for(self.uncovered) | KINGS * has_room


class Table:
    """What stays the same throughout a search: the order of the hidden cards and of the talon."""

    def __init__(self, board: Klondike, in_turn: int | None = None) -> None:
        """`in_turn` makes the game easier: only so many cards of the talon have to be drawn to.

        The later ones are always at hand, as all are when drawing one. Any real win is still a
        win, because taking a card changes the turn of no earlier one.
        """
        self._draws = board.draws
        self.order = [BIT[card] for card in board.waste + board.piles[STOCK].down[::-1]]
        self._in_turn = self.order[:in_turn] if board.draws > 1 else []
        self.at_hand = sum(self.order) - sum(self._in_turn)
        self._reach_after: dict[tuple[Cards, Cards], Cards] = {}
        piles = [[BIT[card] for card in down + up[:1]] for down, up in board.piles[:PILES] if up]
        self.beneath = {card: below for pile in piles for below, card in pairwise(pile)}
        self.bottoms = sum(pile[0] for pile in piles)
        self._bottom_kings = self.bottoms & KINGS
        bases = sum(pile[-1] for pile in piles) & ~self._bottom_kings
        built = set_of(card for _, up in board.piles[:PILES] for card in up) ^ bases
        home = set_of(card for _, up in board.piles[HOME:] for card in up)
        reach = self._reach(self._in_turn, min(len(board.waste), len(self._in_turn)))
        self.start = Folded(bases, built, home, sum(self.order), reach)

    def allows(self, position: Folded, card: Cards, goes_home: bool) -> bool:
        bases, built, home, talon, reach = position
        reach |= talon & self.at_hand
        if goes_home:
            return bool(card & next_up(home) & (reach | (bases | built) & position.uncovered))
        is_free = card & (bases | reach) or home & and_above(card) == card
        return bool(is_free and card & position.fitting)

    def play(self, position: Folded, card: Cards, goes_home: bool) -> Folded:
        """The position after a step that it allows."""
        bases, built, home, talon, reach = position
        if card & talon:
            talon ^= card
            if not card & self.at_hand:
                reach = self._reach_without(card, talon & ~self.at_hand)
        elif card & bases:
            turned = self.beneath.get(card, 0)
            bases ^= card | turned & ~self._bottom_kings
            built |= turned & self._bottom_kings
        if goes_home:
            return Folded(bases, built & ~card, home | card, talon, reach)
        return Folded(bases, built | card, home & ~card, talon, reach)

    def _reach_without(self, taken: Cards, talon: Cards) -> Cards:
        if (taken, talon) not in self._reach_after:
            cards = [card for card in self._in_turn if card & talon or card == taken]
            drawn = cards.index(taken)
            del cards[drawn]
            self._reach_after[taken, talon] = self._reach(cards, drawn)
        return self._reach_after[taken, talon]

    def _reach(self, cards: list[Cards], drawn: int) -> Cards:
        return sum([cards[place] for place in within_reach(len(cards), drawn, self._draws)])
