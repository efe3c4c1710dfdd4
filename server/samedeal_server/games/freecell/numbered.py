"""The deals that FreeCell's players know by Microsoft's game numbers."""

from samedeal_server.games.cards import RANKS, SUITS, Card
from samedeal_server.games.freecell.rules import PILES

NUMBERS = range(1, 2**31)


def numbered_game(number: int) -> list[Card]:
    """Its cards pile by pile, each from the bottom."""
    left, dealt, x = [rank + suit for rank in RANKS for suit in SUITS], [], number
    while left:
        x = (214013 * x + 2531011) % 2**31
        chosen = (x >> 16) % len(left)
        left[chosen], left[-1] = left[-1], left[chosen]
        dealt.append(left.pop())
    return [card for pile in range(PILES) for card in dealt[pile::PILES]]
