"""After the race: how the deal could be won, and where the player lost it."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from samedeal_protocol.boards import Step
from samedeal_protocol.races import Line
from samedeal_server.race.run import COLLECT, REDO, UNDO
from samedeal_server.race.views import change, view
from samedeal_server.rules import Board, TriPeaks
from samedeal_server.rules.tripeaks import DRAW, SLOTS
from samedeal_server.solver.solution import DEFAULT_BUDGET, solve
from samedeal_server.solver.steps import Steps, run_after
from samedeal_server.solver.tripeaks.search import Search

_STOP_BUDGET = DEFAULT_BUDGET // 2  # players mostly stop where the game is lost
_LONGEST_OWN_LINE = 1500  # moves; a longer one is too much to send, or to step through


class Analysis(NamedTuple):
    winnable: bool | None
    lines: list[Line]
    # TriPeaks only, and about the moves that were not taken back. A move is named by its `n`.
    max_cleared: int | None = None
    lost_at: int | None = None
    needless_draws: list[int] | None = None
    longest_chain: int | None = None


def analyse(variant: str, seed: int, steps: Steps) -> Analysis:
    boards = list(run_after(variant, seed, steps).boards())[::-1]
    if isinstance(boards[0], TriPeaks):
        return _tripeaks([board for board in boards if isinstance(board, TriPeaks)], _kept(steps))
    return _yukon(boards[0], boards[-1], steps)


def _tripeaks(boards: list[TriPeaks], numbers: list[int]) -> Analysis:
    start, stop = boards[0], boards[-1]
    search = Search(start)
    most = search.max_cleared(start)
    moves = list(zip(numbers, pairwise(boards), strict=True))
    lines, lost_at = [], None
    if most == SLOTS:
        lines.append(_line("start", start, search.best_line(start)))
        lost_at = next((n for n, (_, after) in moves if search.max_cleared(after) < SLOTS), None)
        if lost_at is None and moves and not stop.won:
            lines.append(_line("stop", stop, search.best_line(stop)))
    plays = [after.progress > before.progress for _, (before, after) in moves]
    needless_draws = [
        n
        for n, (before, after) in moves
        if after.progress == before.progress and before.legal_moves() != [DRAW]
    ]
    longest_chain = max((sum(chain) for _, chain in groupby(plays)), default=0)
    return Analysis(most == SLOTS, lines, most, lost_at, needless_draws, longest_chain)


def _yukon(start: Board, stop: Board, steps: Steps) -> Analysis:
    from_start = solve(start)
    lines = [_line("start", start, from_start.moves)] if from_start.winnable else []
    if from_start.winnable is False or stop == start:
        return Analysis(from_start.winnable, lines)
    from_stop = solve(stop, _STOP_BUDGET)
    if from_stop.winnable and not lines:
        # The player found a way that the search did not.
        own = _plain_moves(steps)
        if len(own) <= _LONGEST_OWN_LINE:
            lines.append(_line("start", start, [*own, *from_stop.moves]))
    if from_stop.moves:
        lines.append(_line("stop", stop, from_stop.moves))
    return Analysis(from_start.winnable or from_stop.winnable or None, lines)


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


def _line(origin: Literal["start", "stop"], board: Board, moves: Sequence[str]) -> Line:
    opening, steps = view(board), []
    for move in moves:
        before, board = board, board.play(move)
        steps.append(Step(move=move, change=change(before, board), progress=board.progress))
    return Line(origin=origin, board=opening, steps=steps)
