"""Klondike's search, held against trying every legal move."""

from collections import defaultdict
from itertools import islice, pairwise
from random import Random

import pytest

from samedeal_server.games import board_from_seed
from samedeal_server.games.cards import DECK, RANK, SUITS
from samedeal_server.games.klondike.rules import Klondike
from samedeal_server.games.klondike.search.card_sets import ALL
from samedeal_server.games.klondike.search.exploring import explore
from samedeal_server.games.klondike.search.folded import Table
from samedeal_server.games.piles.pile import EMPTY, Pile
from samedeal_server.solver import solve
from tests.server.games.piles.support import piles_of
from tests.server.games.support import after


def lost_boards(chance, draws, tries):
    """Small boards that the search calls lost. Each is two cards swapped from an earlier one,
    which keeps many of them close to a win, where a rule that skips too much would show."""
    least = chance.randint(3, 7)
    heights = {suit: chance.randint(least, least + 2) for suit in SUITS}
    home = [tuple(c for c in DECK if c[1] == suit and RANK[c] <= heights[suit]) for suit in SUITS]
    cards = [card for card in DECK if RANK[card] > heights[card[1]]]
    cards.sort(key=RANK.get)
    places = [*range(7), *chance.choices([*range(chance.randint(2, 7)), 7, 7], k=len(cards) - 7)]
    chance.shuffle(places)
    lost = False
    for _ in range(tries):
        swapped, (a, b) = [*cards], chance.sample(range(len(cards)), 2)
        swapped[a], swapped[b] = cards[b], cards[a]
        *dealt, stock = (
            tuple(card for card, at in zip(swapped, places, strict=True) if at == place)
            for place in range(8)
        )
        piles = *(Pile(pile[:-1], pile[-1:]) for pile in dealt), Pile(stock, ()), EMPTY
        board = Klondike((*piles, *(Pile((), up) for up in home)), draws)
        for _ in range(chance.randrange(4)):
            board = board.play(chance.choice(moves)) if (moves := board.legal_moves()) else board
        if solve(board).winnable is False:
            cards, lost = swapped, True
            yield board
        elif not lost:
            cards = swapped


def by_the_rules(board):
    """Every board that legal moves lead to, those with most progress first."""
    seen, untried = set(), [board]
    while untried:
        board = untried.pop()
        if (key := (*sorted(board.piles[:7]), board.piles[7], board.waste)) not in seen:
            seen.add(key)
            yield board
            untried += sorted(map(board.after, board.legal_moves()), key=lambda b: b.progress)


def missed(start, boards, in_turn=None):
    """Those of `boards` that are further on, in some way, than every position searched."""
    table, searched = Table(start, in_turn), defaultdict(set)
    for node in explore(table):
        bases, built, home, talon, _ = node.position
        if home == ALL:
            return
        waiting = talon & table.at_hand  # these could go home whenever it was needed
        searched[talon ^ waiting].add((bases | built | home | talon, home | waiting))
    for board in boards:
        bases, built, home, talon, _ = Table(board).start
        turned, rivals = bases | built | home | talon, searched[talon & ~table.at_hand]
        if all(turned & ~theirs or home & ~at_home for theirs, at_home in rivals):
            yield board


@pytest.mark.parametrize(("draws", "in_turn"), [(1, None), (3, None), (3, 4)])
def test_the_search_of_a_lost_board_gets_as_far_as_any_legal_moves_do(draws, in_turn):
    """A skipped move seldom costs a whole game, but it often costs a card turned or sent home.

    A win needs no such check, as `solve` plays its line through the rules.
    """
    exhausted = 0
    for seed in range(12):
        for board in islice(lost_boards(Random(seed), draws, 20), 3):
            boards = list(islice(by_the_rules(board), 300))
            assert not any(missed(board, boards, in_turn))
            exhausted += len(boards) < 300
    assert exhausted


# The cards that a draw turns; the piles; the stock and the waste.
CLOSE_CALLS = {
    "a card must wait for both of the other colour": (
        1,
        "6D 7S JC 9S JH JS | QH, 7D 8H JD TC TD TS 9D QD KC | KH, , 9C 8D, KD, 7H, QS",
        "6C 6S 7C 8C 8S 9H TH QC KS |, ",
    ),
    "a card must come back": (
        3,
        "QD 9D 8D TH JH | TS, 7C JD TC 7D QC | 6S, 8H KC | 8S, JS | 7H, KS, KD QS, 7S",
        "KH 8C TD 9C 9H JC QH 9S |, ",
    ),
    "two cards of a suit must come back": (
        3,
        "4S 6C QS 9S 6H JC | 7C, 6S JH 7S 9C TS JD JS QC | TC, 8C 7D, , KH, TD, QH",
        "5S 6D 7H 8D 8H 8S 9D 9H TH QD KC KD KS |, ",
    ),
    "it matters which twin is built": (
        1,
        "9H 9S TH JH | KC, QH 7H 8H 8S KH JD | QS, 6C 9C QD JS 7C | JC, TD QC TS | KD, "
        "7S 6D, KS, 8C",
        "5S 6S 7D 8D 9D |, TC",
    ),
    "a twin must be built to uncover a card": (
        1,
        "7C 7H 8C 9H | QS JD, 5C JH 8S TC JC QD 9S | KD, JS 6C 6S TD | TS, 6H, 8D, KS, KC",
        "5S QC 6D 9D 7S 8H 5H KH QH TH 9C |, 7D",
    ),
    "it matters which card was drawn last": (
        3,
        "6C 5C QD QH | KD, 5H 7S TS JH | KH, JC 7C 9C 9D 9H JS QC | KC, 8S, TD 9S, KS, TC",
        "4C 6D 6H 6S 7D 7H 8C 8D 8H |, QS JD TH",
    ),
}


@pytest.mark.parametrize(("draws", "piles", "talon"), CLOSE_CALLS.values(), ids=CLOSE_CALLS)
def test_the_search_gets_as_far_where_only_a_rare_move_does(draws, piles, talon):
    written = dict(zip(Klondike.names, f"{piles}, {talon}".split(","), strict=False))
    home = [card for card in DECK if card not in piles + talon]
    written |= {f"f{suit}": " ".join(card for card in home if card[1] == suit) for suit in SUITS}
    board = Klondike(piles_of(Klondike, **written), draws)
    assert solve(board).winnable is False
    assert not any(missed(board, islice(by_the_rules(board), 300)))


@pytest.mark.parametrize("seed", [1004, 1076])
def test_a_deal_with_too_many_positions_is_proven_lost_by_way_of_an_easier_game(seed):
    board = board_from_seed("klondike-3", seed)
    assert len(list(islice(explore(Table(board)), 2000))) == 2000
    assert solve(board, 2000).winnable is False


@pytest.mark.parametrize("variant", ["klondike", "klondike-3"])
def test_a_line_moves_no_card_straight_back(variant):
    boards = [board_from_seed(variant, seed) for seed in range(1, 9)]
    lines = [(board, line) for board in boards if (line := solve(board, 1000).moves)]
    assert len(lines) >= 4
    for board, line in lines:
        for move, following in pairwise(line):
            assert move == "d" or after(board, [move, following]).likeness != board.likeness
            board = board.play(move)
