"""After the race: how the deal could be won, and where the player lost it."""

from samedeal_server.games import Variant
from samedeal_server.games.strategy import Analysis, Attempt
from samedeal_server.race.run import COLLECT, REDO, UNDO
from samedeal_server.solver.steps import Steps, row, run_after


def analyse(variant: str | Variant, seed: int, steps: Steps) -> Analysis:
    variant = row(variant)
    boards = list(run_after(variant, seed, steps).boards())[::-1]
    return variant.game.strategy().analyse(Attempt(boards, _kept(steps), _plain_moves(steps)))


def _kept(steps: Steps) -> list[int]:
    """The `n` of each step that still stands. A move that was redone goes by its redo."""
    numbers: list[int] = []
    for n, (move, _) in enumerate(steps, 1):
        if move == UNDO:
            numbers.pop()
        else:
            numbers.append(n)
    return numbers


def _plain_moves(steps: Steps) -> list[str]:
    """The rules' moves that lead from the deal to where `steps` end."""
    past: list[tuple[str, ...]] = []
    future: list[tuple[str, ...]] = []
    for move, played in steps:
        if move == UNDO:
            future.append(past.pop())
        elif move == REDO:
            past.append(future.pop())
        else:
            past.append(played if move == COLLECT else (move,))
    return [move for step in past for move in step]
