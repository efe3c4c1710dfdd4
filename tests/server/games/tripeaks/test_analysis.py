from samedeal_server.games import (
    board_from_seed,
)
from samedeal_server.solver import analyse, solve
from tests.server.games.support import (
    after,
    steps,
)

# Seed 42 has 7S on the waste, 9S 8D 2H 4C 3D JD 2C 8C 2S AS in slots 18-27, and 3C to draw.
SEED = 42
PEAKS = board_from_seed("tripeaks", SEED)


def test_the_move_that_threw_the_win_away_is_named():
    found = analyse("tripeaks", SEED, steps(*"d" * 23))
    assert solve(after(PEAKS, "d" * (found.lost_at - 1))).winnable
    assert not solve(after(PEAKS, "d" * found.lost_at)).winnable
    assert (found.max_cleared, found.last_winnable) == (28, found.lost_at - 1)
    assert [line.origin for line in found.lines] == ["start", "last_winnable"]


def test_a_losing_move_that_was_taken_back_is_forgiven_until_it_is_redone():
    n = analyse("tripeaks", SEED, steps(*"d" * 23)).lost_at
    assert analyse("tripeaks", SEED, steps(*"d" * n, "undo")).lost_at is None
    assert analyse("tripeaks", SEED, steps(*"d" * n, "undo", "redo")).lost_at == n + 2


def test_draws_made_while_a_card_played_and_the_longest_chain_are_counted():
    moves = ["p19", "undo", "d", "p21", "p22", "p24", "p27", "p26", "d"]
    found = analyse("tripeaks", SEED, steps(*moves))
    assert (found.needless_draws, found.longest_chain) == ([3], 5)


def test_an_unwinnable_deal_was_never_thrown_away():
    solutions = ((seed, solve(board_from_seed("tripeaks", seed))) for seed in range(200))
    seed, solution = next(pair for pair in solutions if not pair[1].winnable)
    found = analyse("tripeaks", seed, steps(*"d" * 23))
    assert (found.winnable, found.lines, found.lost_at) == (False, [], None)
    assert found.max_cleared == solution.max_cleared < 28
