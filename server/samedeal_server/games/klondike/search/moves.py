"""The moves worth searching. Each rule that leaves some out keeps a win, if there is one.

Most rules put a step off until another needs it. Nothing is lost by that: the card stays where
it is, and the place that it would have taken stays free.
"""

from collections.abc import Iterator
from typing import TypeAlias

from samedeal_server.games.cards import DECK, OTHER_COLOUR, RANK
from samedeal_server.games.klondike.search.card_sets import (
    BIT,
    KINGS,
    Cards,
    and_above,
    each,
    guests_for,
    hosts_for,
    lowest,
    next_up,
    outnumbering,
    set_of,
)
from samedeal_server.games.klondike.search.folded import Folded, Step, Table

Move: TypeAlias = tuple[Step, ...]

# Once these are home, whatever could be built on the card, or on that, can go home instead.
_SAFE_AFTER = {
    BIT[card]: set_of(
        other
        for other in DECK
        if RANK[other] == RANK[card] - (2 if other[1] in OTHER_COLOUR[card[1]] else 3)
    )
    for card in DECK
}


def safe_card(table: Table, position: Folded) -> Cards:
    """A card that can go home without any other move being tried, or 0."""
    bases, built, home, talon, _ = position
    # Of the talon, only a card at hand: taking another changes which ones come up.
    ready = next_up(home) & (bases | built | talon & table.at_hand)
    for card in each(ready & (talon | position.uncovered)) if ready else ():
        # A built card can come straight back, and does when a move needs it.
        if card & built or not _SAFE_AFTER[card] & ~home:
            return card
    return 0


def moves(table: Table, position: Folded) -> Iterator[Move]:
    """Each sends a card home or builds it, after the steps that this needs and no others."""
    bases, built, home, talon, drawn = position
    face_up, king_places = bases | built, position.king_places
    # A card that is always at hand can wait in the talon until it is needed.
    waiting = talon & table.at_hand
    spare = home | waiting

    def ways_to_hold(guests: Cards, hosts: Cards) -> Iterator[Move]:
        """Each way to build spare cards, highest first, until every guest has a host."""
        if (guests & KINGS).bit_count() > king_places:
            return
        if not (lacking := outnumbering(hosts_for(guests), hosts)):
            yield tuple([(card, False) for card in each(guests & spare)][::-1])
        for card in each(lowest(lacking) * 0b11 & spare & ~hosts):
            # A card comes back from its foundation only after those above it.
            cards = card if card & waiting else home & and_above(card)
            yield from ways_to_hold(guests | cards, hosts | cards)

    # A pile is emptied only if there are more Kings about than places for them.
    crowded = ((face_up | spare | drawn) & KINGS).bit_count() > king_places
    # No other card could be built, so `ways_to_hold` need not be asked.
    hopeful = fitting = position.fitting
    while more := guests_for(hopeful & spare) & ~hopeful:
        hopeful |= more
    for card in each(hopeful & (drawn | (bases if crowded else bases & ~table.bottoms))):
        for steps in [()] if card & fitting else ways_to_hold(built | card, face_up):
            yield (*steps, (card, False))

    for card in each(next_up(home)):
        lower: Move = ()
        while card & waiting:
            lower, card = (*lower, (card, True)), card << 4
        if card & drawn:
            yield (*lower, (card, True))
        elif card & face_up:
            for steps in ways_to_hold(built, face_up ^ card):
                yield (*steps, *lower, (card, True))
