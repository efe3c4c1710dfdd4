"""What holds for every game in the registry. A new family brings only its own `support.py`."""

import re
from collections import Counter
from itertools import islice
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings

from samedeal_client.terminal import games as terminal
from samedeal_server.games import (
    VARIANTS,
    IllegalMove,
    board_from_deal,
    board_from_seed,
    deal_from_seed,
)
from samedeal_server.games.cards import DECK
from samedeal_server.race.run import Run
from samedeal_server.race.views import change, shape, stuck, view
from samedeal_server.solver import analyse, assess, bot_plan, solve
from samedeal_server.solver.bots import bot_turns
from samedeal_server.solver.hints import hint_for
from tests.server.games.support import (
    LEVELS,
    after,
    assert_wins_as_drawn,
    followed,
    hides_cards,
    played,
    support_of,
    with_unseen_cards_shuffled,
)
from tests.support.strategies import randoms, seeded, seeds, wander

# The sizes of a family share their code, so every day one stands for all.
EVERYDAY = {row.family: name for name, row in reversed(VARIANTS.items())}.values()
pytestmark = pytest.mark.parametrize(
    "variant",
    [pytest.param(name, marks=() if name in EVERYDAY else pytest.mark.slow) for name in VARIANTS],
)

ROOT = Path(__file__).resolve().parents[3]
SELDOM_WON = {"spider-4"}  # by anyone who cannot see its hidden cards
briefly = settings(seeded, max_examples=12)


@briefly
@given(seeds, randoms)
def test_no_card_is_ever_lost_or_doubled(variant, seed, random):
    pack, cards_in = Counter(VARIANTS[variant].game.pack), support_of(variant).cards_in
    for _, _, run in wander(Run(board_from_seed(variant, seed)), random, 80):
        assert Counter(cards_in(run)) == pack


def test_a_deal_that_is_written_down_reads_back_as_the_same_board(variant):
    assert board_from_deal(deal_from_seed(variant, 1)) == board_from_seed(variant, 1)


@briefly
@given(seeds, randoms)
def test_a_move_is_played_exactly_if_it_is_listed(variant, seed, random):
    *_, (_, _, run) = wander(Run(board_from_seed(variant, seed)), random, 40)
    board, legal = run.board, run.board.legal_moves()
    assert len(set(legal)) == len(legal)
    tried = ["d", "", "p-1", "p018", "t0.00-t1", *(f"p{slot}" for slot in range(29))]
    for pile in range(17):
        tried += [f"t{pile}-f", *(f"f{card}-t{pile}" for card in random.sample(DECK, 5))]
        tried += [f"t{pile}.{random.randrange(25)}-t{target}" for target in range(17)]
    for move in tried + legal:
        if move in legal:
            assert board.play(move) != board
        else:
            with pytest.raises(IllegalMove):
                board.play(move)


@briefly
@given(seeds, randoms)
def test_undo_restores_the_board_and_redo_undoes_that(variant, seed, random):
    before = Run(board_from_seed(variant, seed))
    for move, _, run in wander(before, random, 60):
        if move != "undo" and not run.board.won:
            undone = run.step("undo")
            assert undone.board == before.board
            assert undone.step("redo").board == run.board
        before = run


@briefly
@given(seeds, randoms)
def test_each_change_turns_one_view_into_the_next(variant, seed, random):
    board = board_from_seed(variant, seed)
    for _, _, run in wander(Run(board), random, 60):
        assert change(board, run.board).applied_to(view(board)) == view(run.board)
        board = run.board


@briefly
@given(seeds, randoms)
def test_nothing_that_is_sent_depends_on_a_hidden_card(variant, seed, random):
    def shown(before, board):
        moves = board.legal_moves(), board.can_collect, board.solved, board.progress
        return stuck(board), view(board), change(before, board), shape(board), moves

    start = board_from_seed(variant, seed)
    game = list(wander(Run(start), random, 20))  # too few to show the whole of a stock
    boards = [start, *(run.board for _, _, run in game)]
    twin = Run(with_unseen_cards_shuffled(variant, seed, boards, random))
    assert twin.board != start or not hides_cards(variant)
    assert shown(twin.board, twin.board) == shown(start, start)
    for before, (move, collected, run) in zip(boards, game, strict=False):
        twin_before, twin = twin.board, twin.step(move, collected)
        assert shown(twin_before, twin.board) == shown(before, run.board)


def test_it_has_hints_and_none_depends_on_a_hidden_card(variant):
    run, chance, moves, twins = Run(board_from_seed(variant, 3)), Random(0), [], set()
    while len(moves) < 40 and (move := hint_for(VARIANTS[variant], run)):
        twins.add(twin := with_unseen_cards_shuffled(variant, 3, run.boards(), chance))
        assert hint_for(VARIANTS[variant], played(twin, moves)[0]) == move
        run = run.step(move)
        moves.append(move)
    assert run.board.progress > 0
    assert len(twins) > 10 or not hides_cards(variant)


@pytest.mark.parametrize("level", LEVELS)
def test_no_bots_move_depends_on_a_hidden_card(variant, level):
    row, chance, compared = VARIANTS[variant], Random(0), 0
    turns = bot_turns(row, Run(row.board(3)), level, "a", undo=False)
    moves = [turn.move for turn in islice(turns, 20)]
    for cut in range(len(moves)):
        run, _ = played(row.board(3), moves[:cut])
        twin, _ = played(with_unseen_cards_shuffled(variant, 3, run.boards(), chance), moves[:cut])
        assert twin.board != run.board or not hides_cards(variant)
        plans = bot_turns(row, run, level, "a"), bot_turns(row, twin, level, "a")
        for ours, theirs in zip(*plans, strict=True):
            assert ours == theirs
            compared += 1
            run, twin = (each.step(ours.move, each.stands_for(ours.move)) for each in (run, twin))
            if view(run.board) != view(twin.board):
                break
    assert compared >= 20


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_plays_legal_moves_at_a_human_pace(variant, level):
    plan = bot_plan(variant, 1, level, "a", undo=False)
    assert played(board_from_seed(variant, 1), [turn.move for turn in plan])[0].board.progress
    assert all(150 <= turn.think_ms <= 40_000 for turn in plan)


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_can_win(variant, level):
    goal, best = VARIANTS[variant].goal, 0
    enough = goal // 3 if variant in SELDOM_WON else goal
    for seed in range(1, 31):
        moves = [turn.move for turn in bot_plan(variant, seed, level, "a")]
        best = max(best, played(board_from_seed(variant, seed), moves)[0].board.progress)
        if best >= enough and seed >= 4:
            return
    pytest.fail(f"no further than {best} of {goal} in 30 deals")


@pytest.mark.slow
def test_hints_come_to_an_end_and_never_while_the_board_is_solved(variant):
    *_, last = runs = followed(variant, Run(board_from_seed(variant, 1)), limit=1500)
    assert len(runs) <= 1500
    assert last.board.won or not last.board.solved


@pytest.mark.parametrize("lines", [1, pytest.param(3, marks=pytest.mark.slow)])
def test_a_found_line_wins_and_reaches_the_goal(variant, lines):
    boards = (board_from_seed(variant, seed) for seed in range(1, 31))
    budgets = VARIANTS[variant].game.strategy().budgets
    solved = ((board, solve(board, budgets(board).quick)) for board in boards)
    won = list(islice(((board, found) for board, found in solved if found.winnable), lines))
    assert len(won) == lines
    for board, found in won:
        end = after(board, found.moves)
        assert (end.won, end.progress, end.legal_moves()) == (True, VARIANTS[variant].goal, [])
        for move in found.moves:
            assert not stuck(board)
            assert not board.solved or after(board, board.collectable()).won
            board = board.play(move)


def test_a_winnable_deal_has_a_difficulty_and_an_analysis(variant):
    found = ((seed, assess(variant, seed, quick=True)) for seed in range(1, 31))
    seed, assessment = next(pair for pair in found if pair[1].winnable)
    assert assessment.difficulty in ("easy", "medium", "hard")
    assert_wins_as_drawn(
        variant, analyse(variant, seed, []).lines[0], board_from_seed(variant, seed)
    )


@pytest.mark.slow
def test_there_are_deals_of_each_difficulty(variant):
    labels = set()
    for seed in range(1, 31):
        labels.add(assess(variant, seed, quick=True).difficulty)
        if labels >= {"easy", "medium", "hard"}:
            return
    pytest.fail(f"only {labels} in 30 deals")


def test_each_client_has_a_module_for_its_family(variant):
    family = VARIANTS[variant].family
    assert (ROOT / "client/web/games" / family / "index.js").is_file()
    assert f"./{family}/index.js" in (ROOT / "client/web/games/registry.js").read_text()
    assert family in terminal.FAMILIES


def test_the_server_reaches_its_family_only_through_the_registry(variant):
    family, server = VARIANTS[variant].family, ROOT / "server/samedeal_server"
    allowed = [server / "games" / family, server / "games/registry.py", server / "rules"]
    naming = re.compile(rf"games\.{family}\b|games import .*\b{family}\b")
    for path in server.rglob("*.py"):
        if not any(map(path.is_relative_to, allowed)):
            assert not naming.search(path.read_text()), path
