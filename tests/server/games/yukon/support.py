"""Where Yukon keeps its cards, and small boards for its tests."""

from random import Random

from samedeal_server.games import VARIANTS
from samedeal_server.games.cards import DECK, RANK, SUITS
from samedeal_server.games.piles.pile import Pile
from samedeal_server.games.yukon.rules import Yukon

YUKONS = [name for name in VARIANTS if VARIANTS[name].family == "yukon"]


def cards_in(run):
    cards = [card for pile in run.board.piles for card in pile.down + pile.up]
    for top in filter(None, run.board.foundation_tops()):
        cards += [card for card in DECK[: DECK.index(top) + 1] if card[1] == top[1]]
    return cards


def hidden(game, cards, board):
    """The places, in dealing order, of the cards that are face down."""
    bottoms = [sum(game.down[:i] + game.up[:i]) for i in range(len(game.down))]
    return {bottoms[i] + up for i, pile in enumerate(board.piles) for up in range(len(pile.down))}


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


def can_be_won(start):
    seen, waiting = {start}, [start]
    while waiting:
        board = waiting.pop()
        if board.solved:
            return True
        following = {board.play(move) for move in board.legal_moves()} - seen
        seen |= following
        waiting += sorted(following, key=lambda board: (board.progress, board))
    return False
