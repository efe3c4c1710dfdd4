"""Random games, for property tests."""

from hypothesis import settings
from hypothesis import strategies as st

from samedeal_server.games import VARIANTS

seeded = settings(derandomize=True, deadline=None, max_examples=60, database=None)

variants = st.sampled_from(sorted(VARIANTS))
seeds = st.integers(0, 2**128 - 1)
randoms = st.randoms(use_true_random=True)


def wander(run, random, steps):
    """Take random steps, undo, redo and collect among them. Yields (move, played, run after)."""
    for _ in range(steps):
        board = run.board
        moves = board.legal_moves() * 2
        if not board.won:
            moves += ["undo"] * bool(run.past) + ["redo"] * bool(run.future)
            moves += ["collect"] * board.can_collect
        if not moves:
            return
        move = random.choice(moves)
        played = run.stands_for(move)
        run = run.step(move, played)
        yield move, played, run
