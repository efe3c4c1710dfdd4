"""Boards for the solver's tests."""

from random import Random

from samedeal_server.games.cards import DECK, RANK, SUITS
from samedeal_server.games.yukon.rules import Pile
from samedeal_server.rules import VARIANTS, TriPeaks, Yukon

YUKONS = [name for name in VARIANTS if name != "tripeaks"]


def after(board, moves):
    for move in moves:
        board = board.play(move)
    return board


def ending(*piles):
    """A one-deck board from piles written "down | up". Every other card is home."""
    parts = [[tuple(part.split()) for part in pile.rpartition("|")[::2]] for pile in piles]
    left = {card for down, up in parts for card in down + up}
    heights = [min((RANK[c] for c in left if c[1] == suit), default=14) - 1 for suit in SUITS]
    assert left == {card for card in DECK if RANK[card] > heights[SUITS.index(card[1])]}
    return Yukon(tuple(Pile(*part) for part in parts), tuple(heights), 21)


def random_ending(number):
    """The Jacks, Queens and Kings in two or three piles: small enough to search by brute force."""
    chance = Random(number)
    cards = [card for card in DECK if RANK[card] > 10]
    chance.shuffle(cards)
    count = chance.choice([2, 3])
    piles = [cards[i::count] for i in range(count)]
    return ending(*(" ".join([*pile[:2], "|", *pile[2:]]) for pile in piles))


def only_way_on_is_back():
    """The Queen must leave her pile, and both red Kings are on the foundations."""
    return ending("KC JC | QC", "")


def with_hidden_cards_shuffled(start, now, chance):
    """The deal `start`, with the cards that are still hidden on `now` in each other's places."""
    if isinstance(start, TriPeaks):
        shown = [s for s in range(28) if s in now.uncovered or now.cleared >> s & 1]
        hidden = [card for slot, card in enumerate(start.layout) if slot not in shown]
        hidden += now.stock
        swap = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
        layout, stock = (
            tuple(swap.get(c, c) for c in part) for part in (start.layout, start.stock)
        )
        return start._replace(layout=layout, stock=stock)
    hidden = [card for pile in now.piles for card in pile.down]
    chance.shuffle(hidden)
    piles = [
        Pile((*(hidden.pop() for _ in left.down), *dealt.down[len(left.down) :]), dealt.up)
        for dealt, left in zip(start.piles, now.piles, strict=True)
    ]
    return start._replace(piles=tuple(piles))
