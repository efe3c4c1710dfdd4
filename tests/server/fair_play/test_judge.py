from itertools import accumulate, cycle
from random import Random

import pytest

from harness.deals import SEED, winning_line
from samedeal_server.fair_play.judge import judge, needs_judging
from samedeal_server.fair_play.steps import steps_of
from samedeal_server.games import VARIANTS
from samedeal_server.race.run import Run
from samedeal_server.race.seat import TimedMove

TRIPEAKS, FREECELL = VARIANTS["tripeaks"], VARIANTS["freecell"]


def timed(moves, gap, start=0):
    return [TimedMove(start + gap * n, move) for n, move in enumerate(moves, 1)]


def paced(moves, gaps):
    return [*map(TimedMove, accumulate(gaps), moves)]


def uneven(least, most):
    dice = Random(1)
    return iter(lambda: dice.randint(least, most), None)


@pytest.fixture(scope="module")
def freecell_line():
    return FREECELL.game.strategy().solve(FREECELL.board(1)).moves


@pytest.mark.parametrize("wait", [0, 120_000])
@pytest.mark.parametrize("gap", [0, 30, 140])
def test_a_script_is_marked_however_long_it_waits_first(gap, wait, freecell_line):
    for game, seed, line in (
        (TRIPEAKS, SEED, winning_line("tripeaks")),
        (FREECELL, 1, freecell_line),
    ):
        moves = timed(line, gap, wait)
        assert needs_judging(moves) and judge(game, seed, moves).typical_ms == gap


def test_a_quick_person_is_not_even_looked_at():
    moves = paced(winning_line("tripeaks"), uneven(300, 1200))
    assert not needs_judging(moves) and judge(TRIPEAKS, SEED, moves) is None


@pytest.mark.parametrize("pauses", [[210], [500], [3000], [230, 290, 205, 260], [400, 1500]])
def test_a_script_that_keeps_time_is_marked_however_slow(pauses):
    moves = paced(winning_line("tripeaks"), cycle(pauses))
    assert needs_judging(moves) and judge(TRIPEAKS, SEED, moves).reason == "rhythm"


def test_a_pause_before_every_fifth_move_hides_nothing(freecell_line):
    moves = paced(freecell_line, cycle([20, 20, 20, 20, 550]))
    assert needs_judging(moves) and judge(FREECELL, 1, moves)


def test_a_win_that_is_too_soon_is_marked_however_uneven():
    line = winning_line("tripeaks")
    moves = paced(line, cycle([200, 200, 400, 200, 200, 200, 200]))
    assert needs_judging(moves) and judge(TRIPEAKS, SEED, moves).reason == "speed"


def test_full_speed_is_marked_though_it_stops_early(freecell_line):
    for game, seed, line in (
        (TRIPEAKS, SEED, winning_line("tripeaks")[:14]),
        (FREECELL, 1, freecell_line[:20]),
    ):
        moves = timed(line, 7)
        assert needs_judging(moves) and judge(game, seed, moves)


def test_cards_that_a_client_sends_up_are_no_evidence():
    yukon, thought = VARIANTS["yukon"], uneven(500, 3000)
    line = yukon.game.strategy().solve(yukon.board(1)).moves
    gaps = [15 if move.endswith("-f") else next(thought) for move in line]
    steps = steps_of(yukon, 1, [(move, ()) for move in line])
    assert not any(
        step.rivals or step.picked for step, gap in zip(steps, gaps, strict=True) if gap == 15
    )
    assert judge(yukon, 1, paced(line, gaps)) is None


def test_a_stretch_is_enough_and_is_named():
    line = winning_line("tripeaks")
    moves = timed(line[:8], 3000) + timed(line[8:], 30, start=30_000)
    evidence = judge(TRIPEAKS, SEED, moves)
    assert 8 < evidence.first < evidence.last <= len(line)


@pytest.mark.parametrize("repeat", [30, 90, 500])
def test_held_keys_are_no_evidence(repeat):
    keys = ["d"] * 23 + (["undo"] * 23 + ["redo"] * 23) * 5
    assert judge(TRIPEAKS, SEED, timed(keys, repeat)) is None


def test_a_game_played_offline_may_come_in_at_once_but_no_sooner_than_it_was_played(freecell_line):
    def resent(offline_ms):
        return judge(FREECELL, 1, timed(freecell_line, 1, offline_ms), returns={0})

    assert resent(120_000) is None
    assert resent(2000).reason == "pace"


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_every_game_says_which_of_the_cards_on_show_a_move_uses(variant):
    """The judge tells twins apart by identity, so a game must keep the objects that it is dealt."""
    dice, game = Random(1), variant.game
    pack = variant.distinct_cards(1)
    run, moves, dealt = Run(game.board(pack)), [], set(map(id, pack))
    while len(moves) < 40 and (legal := [m for m in run.board.legal_moves() if m[0] != "f"]):
        move, seen = dice.choice(legal), game.view(run.board).model_dump_json()
        face_up = [*game.face_up(run.board)]
        assert all(f'"{card}"' in seen for card in face_up)
        assert {*map(id, game.uses(run.board, move))} <= {*map(id, face_up)} <= dealt
        moves.append((move, ()))
        run = run.step(move)
    assert any(step.rivals for step in steps_of(variant, 1, moves))
