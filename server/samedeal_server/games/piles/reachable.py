"""Whether anything can still be gained, where any face-up card moves with those on top of it.

There are too many positions to visit. So this finds every card that could ever be laid bare, as
if no move were in the way of another. What is out of reach even then is out of reach for certain.
"""

from collections.abc import Collection, Iterator, Sequence

from samedeal_server.games.cards import DECK, RANK, Card
from samedeal_server.games.piles.pile import FITS, KINGS, Pile

_BELOW = {card: DECK[i - 1] for i, card in enumerate(DECK) if RANK[card] > 1}
_FLOOR = ""  # what lies bare in an empty pile
_TAKES = {**FITS, _FLOOR: KINGS}
_HOME = -1  # as the pile of a card that came back from a foundation


def may_gain(
    piles: Sequence[Pile],
    tops: Sequence[Card | None],
    wanted: Collection[Card | None],
    spare: Collection[Card] = (),
) -> bool:
    """False only if no moves can turn a card, add to the foundations or play a `spare` card.

    `tops` are the foundations' top cards, and `wanted` the cards that they would take.
    """
    # This runs after every move, and most boards have a gain in one move.
    for _, up in piles:
        if up and up[-1] in wanted:
            return True
    covering = {pile.up[0]: i for i, pile in enumerate(piles) if pile.down}
    for i, pile in enumerate(piles):
        for card in _TAKES[pile.up[-1] if pile.up else _FLOOR]:
            if covering.get(card, i) != i or card in spare:
                return True
    return any(card in wanted for card in spare) or _Reach(piles, tops).finds(wanted, spare)


class _Reach:
    """Spreads from the top cards: a bare card lets others move, and each lays another bare."""

    def __init__(self, piles: Sequence[Pile], tops: Sequence[Card | None]) -> None:
        self._piles = piles
        self._home = [top for top in tops if top]
        self._left_home: set[Card] = set()
        # A place is a pile and an index among its face-up cards.
        self._bare = [(up[-1] if up else _FLOOR, i, len(up) - 1) for i, (_, up) in enumerate(piles)]
        self._moved: set[tuple[int, int]] = set()
        self._places: dict[Card, list[tuple[int, int]]] = {}
        for i, (_, up) in enumerate(piles):
            for index, card in enumerate(up):
                self._places.setdefault(card, []).append((i, index))

    def finds(self, wanted: Collection[Card | None], spare: Collection[Card]) -> bool:
        known = 0
        while known < len(self._bare):
            known = len(self._bare)
            for bare, pile, index in self._bare:
                if bare in wanted and pile != _HOME:
                    return True
                if spare and any(card in spare for card in _TAKES[bare]):
                    return True
                for place in self._freed_by(bare, pile, index):
                    if place not in self._moved and self._turns_a_card(*place):
                        return True
        return False

    def _freed_by(self, bare: Card, target: int, top: int) -> Iterator[tuple[int, int]]:
        """The places of the cards that could move, once this one is bare."""
        if bare in self._left_home and target != _HOME:
            yield target, top  # to the foundation that its twin left
        for card in _TAKES[bare]:
            while card in self._home:
                self._bring_back(card)
            for pile, index in self._places.get(card, ()):
                # A card cannot go onto one that it carries, until the two have parted.
                carries = pile == target and index < top
                if not carries or any((pile, i + 1) in self._moved for i in range(index, top)):
                    yield pile, index

    def _bring_back(self, card: Card) -> None:
        self._home.remove(card)
        if card in _BELOW:
            self._home.append(_BELOW[card])
        self._left_home.add(card)
        self._bare.append((card, _HOME, 0))

    def _turns_a_card(self, pile: int, index: int) -> bool:
        """Moves the card at a place."""
        down, up = self._piles[pile]
        self._moved.add((pile, index))
        self._bare.append((up[index - 1] if index else _FLOOR, pile, index - 1))
        return bool(down) and not index
