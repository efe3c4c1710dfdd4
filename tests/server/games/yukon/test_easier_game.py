"""The easier game may call a lost position winnable, but never a winnable one lost."""

from collections import Counter
from random import Random

import pytest

from samedeal_server.games import board_from_seed
from samedeal_server.games.cards import DECK, RANK, SUITS
from samedeal_server.games.piles.pile import Pile
from samedeal_server.games.yukon import search
from samedeal_server.games.yukon.easier_game import EasierGame
from samedeal_server.games.yukon.places import chains_of
from samedeal_server.games.yukon.position import Position
from samedeal_server.games.yukon.rules import Yukon
from samedeal_server.solver import solve
from tests.server.games.yukon.support import YUKONS, can_be_won


def proof_of(board):
    piles, home = Position.of_board(board)
    game = EasierGame(chains_of(piles), home)
    if game.is_plainly_lost():
        return "plain"
    return "by order" if any(game.attempts_to_prove()) else None


def small_board(chance, decks):
    """Foundations of uneven height, so that cards may have to come back, and a few moves made."""
    most = 5 if decks == 1 else 3
    heights = [13 - chance.randint(0, most) for _ in range(4 * decks)]
    cards = [
        card
        for place, height in enumerate(heights)
        for card in DECK
        if card[1] == SUITS[place // decks] and RANK[card] > height
    ]
    chance.shuffle(cards)
    count, down = chance.choice([2, 3]), chance.randint(0, 3)
    dealt = [tuple(cards[i::count]) for i in range(count)]
    piles = tuple(Pile(pile[:-1][:down], pile[len(pile[:-1][:down]) :]) for pile in dealt)
    board = Yukon(piles, tuple(heights), 21)
    for _ in range(chance.randint(0, 3)):
        if moves := board.legal_moves():
            board = board.play(chance.choice(moves))
    return board


@pytest.mark.parametrize("decks", [1, 2])
def test_no_legal_moves_win_a_position_that_is_proven_lost(decks):
    chance, proofs = Random(decks), Counter()
    for _ in range(800):
        board = small_board(chance, decks)
        if proof := proof_of(board):
            assert not can_be_won(board), board
        proofs[proof] += 1
    assert proofs["plain"] > 20
    assert proofs["by order"] or decks > 1  # with two decks, small boards have places to spare


def test_the_pruned_search_agrees_with_trying_every_legal_move(monkeypatch):
    monkeypatch.setattr(search, "_QUICK_LOOK", 0)
    chance = Random(0)
    boards = [small_board(chance, 1) for _ in range(150)]
    verdicts = [solve(board).winnable for board in boards]
    assert verdicts == [can_be_won(board) for board in boards]
    assert set(verdicts) == {True, False}


@pytest.mark.parametrize("variant", YUKONS[:3])
def test_no_position_of_a_winning_line_is_proven_lost(variant):
    for seed in (2, 3):
        board = board_from_seed(variant, seed)
        line = solve(board).moves
        assert line
        for move in line:
            assert proof_of(board) is None
            board = board.play(move)
