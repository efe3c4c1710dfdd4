"""The four foundations of a game with one deck."""

from collections.abc import Sequence

from samedeal_server.games.cards import DECK, OTHER_COLOUR, RANK, SUITS, Card
from samedeal_server.games.piles.pile import Pile

FOUNDATIONS = tuple("f" + suit for suit in SUITS)

# By suit, then by the height of its foundation.
_CLUB, _DIAMOND, _HEART, _SPADE = ((*DECK[first : first + 13], None) for first in range(0, 52, 13))


def wanted(foundations: Sequence[Pile]) -> tuple[Card | None, ...]:
    """The card that each would take."""
    (_, clubs), (_, diamonds), (_, hearts), (_, spades) = foundations
    return _CLUB[len(clubs)], _DIAMOND[len(diamonds)], _HEART[len(hearts)], _SPADE[len(spades)]


def cards_home(foundations: Sequence[Pile]) -> int:
    (_, clubs), (_, diamonds), (_, hearts), (_, spades) = foundations
    return len(clubs) + len(diamonds) + len(hearts) + len(spades)


def is_unneeded(card: Card, foundations: Sequence[Pile]) -> bool:
    """Whether no card that is still in play could need to build on this one."""
    others = (len(foundations[SUITS.index(suit)].up) for suit in OTHER_COLOUR[card[1]])
    return RANK[card] <= 2 or min(others) >= RANK[card] - 1
