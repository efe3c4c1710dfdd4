"""FreeCell's search, held against an exhaustive search by the rules."""

from itertools import islice
from random import Random

import pytest

from samedeal_server.games import board_from_seed
from samedeal_server.games.cards import DECK, RANK, SUITS
from samedeal_server.games.freecell import search
from samedeal_server.games.freecell.position import Position
from samedeal_server.games.freecell.rules import HOME, PILES, FreeCell
from samedeal_server.games.piles.packed import home_of, packed
from samedeal_server.games.piles.pile import KINGS, Pile
from samedeal_server.games.search.best_first import root, spelled
from samedeal_server.race.views import view
from samedeal_server.solver import Solution, assess, solve
from tests.server.games.support import after

MOST_BOARDS = 20_000


def small_game(chance):
    """The cards up to Five, in a few piles on a wall of Nines and Jacks. Kings fill most cells."""
    heights = {suit: chance.randrange(4) for suit in SUITS}
    home = [[c for c in DECK if c[1] == suit and RANK[c] <= heights[suit]] for suit in SUITS]
    low = [card for card in DECK if heights[card[1]] < RANK[card] <= 5]
    wall = [rank + suit for rank in "678TQ9J" for suit in SUITS]
    piles, cells = [wall[pile::PILES] for pile in range(PILES)], [[king] for king in KINGS]
    chance.shuffle(low)
    if chance.random() < 0.3:
        piles[0].append(cells.pop()[0])
        cells.append([low.pop()])
    for card in low:
        piles[chance.randrange(4)].append(card)
    return FreeCell(tuple(Pile((), tuple(up)) for up in [*piles, *cells, *home]))


def small_searches(count, most=40):
    """Small games where a low card never gets home, with the boards that the search visits."""
    chance = Random(0)
    while count:
        start = Position.of_view(view(board := small_game(chance)))
        nodes = list(islice(search.nodes(start), most))
        if len(nodes) < most and nodes[-1].parent:
            visited = [after(board, spelled(start, node.line())) for node in nodes]
            if max(each.progress for each in visited) < 20:
                count -= 1
                yield board, visited


def reachable(board):
    boards, seen = [board], {board.likeness}
    for each in boards:
        assert len(boards) < MOST_BOARDS
        for reached in map(each.after, each.legal_moves()):
            if reached.likeness not in seen:
                seen.add(reached.likeness)
                boards.append(reached)
    return boards


def heights(board):
    return tuple(len(up) for _, up in board.piles[HOME:])


def test_without_safe_moves_it_visits_each_position_that_the_rules_reach_once(monkeypatch):
    monkeypatch.setattr(search, "safe_cards", lambda home: ())
    monkeypatch.setattr(search, "_TRY", 7)
    for board, visited in small_searches(60):
        assert sorted(b.likeness for b in visited) == sorted(b.likeness for b in reachable(board))


@pytest.mark.parametrize("game", range(1, 4))
def test_it_tries_every_legal_move_with_any_number_of_empty_cells_and_piles(game):
    board = board_from_seed("freecell", game)
    for step in solve(board).moves:
        start = Position.of_view(view(board))
        ours = {start.play(move).key for *_, move in search.moves(root(start), 0, {0})}
        theirs = {Position.of_view(view(board.play(move))).key for move in board.legal_moves()}
        assert ours == theirs - {start.key}
        board = board.play(step)


@pytest.mark.parametrize("count", [300, pytest.param(3000, marks=pytest.mark.slow)])
def test_safe_moves_keep_no_card_from_its_foundation(count):
    pruned = 0
    for board, visited in small_searches(count):
        boards, ours = reachable(board), {*map(heights, visited)}
        for theirs in {*map(heights, boards)}:
            assert any(all(map(int.__ge__, each, theirs)) for each in ours), board
        pruned += len(visited) < len(boards)
    assert pruned > count / 5


def test_the_order_of_piles_and_cells_changes_no_verdict():
    chance = Random(1)
    for board, _ in small_searches(10):
        piles, cells = board.piles[:PILES], board.piles[PILES:HOME]
        twin = (*chance.sample(piles, PILES), *chance.sample(cells, 4), *board.piles[HOME:])
        assert not any(each.won for each in reachable(board))
        assert solve(FreeCell(twin)) == Solution(False, ())


@pytest.mark.parametrize(
    ("tops", "safe"),
    [
        ("AC 4D 4H 4S", True),
        ("2C 3D 3H 4S", True),
        ("AC 3D 3H 4S", False),
        ("4C 2D 4H 4S", False),
    ],
)
def test_a_card_is_safe_once_whatever_builds_on_it_could_go_home(tops, safe):
    assert (packed(["5S"])[0] in search.safe_cards(home_of(tops.split()))) == safe


@pytest.mark.parametrize("game", [178, 285, 617, 1136, 1941])
def test_a_hard_game_is_won(game):
    assert solve(board_from_seed("freecell", game)).winnable


def test_game_11982_is_proven_lost():
    assert assess("freecell", 11982).winnable is False
