"""The searches of an analysis, which all draw on one budget."""

from itertools import accumulate
from typing import NamedTuple

from samedeal_server.games import Board, game_of
from samedeal_server.games.strategy import Solution
from samedeal_server.solver.attempts import Attempt

_UNREPORTED = 500  # positions; about what a search gets through after its last report
_MOST_FOLLOWED = 30  # of the player's moves, from one winning line


class Win(NamedTuple):
    place: int  # among the attempt's positions
    moves: tuple[str, ...]


class Probe(NamedTuple):
    solution: Solution
    spent: int  # positions
    latest: Win | None = None  # the last position that the solution shows to be winnable


def search(board: Board, budget: int) -> Probe:
    if board.won:
        return Probe(Solution(True, ()), 0)
    reports = [0]
    solution = game_of(board).strategy().solve(board, budget, reports.append)
    return Probe(solution, budget if solution.winnable is None else reports[-1] + _UNREPORTED)


def probe(attempt: Attempt, place: int, budget: int) -> Probe:
    """Search one of the attempt's positions."""
    found = search(attempt.positions[place].board, budget)
    if not found.solution.winnable:
        return found
    return found._replace(latest=followed(attempt, Win(place, found.solution.moves)))


def followed(attempt: Attempt, win: Win) -> Win:
    """Move a win on to later positions, while the player kept within a move of its line."""
    positions = attempt.positions
    line = accumulate(win.moves, lambda at, move: at.play(move), initial=positions[win.place].board)
    ways = {board: win.moves[played:] for played, board in enumerate(line)}
    for position in positions[win.place + 1 :][:_MOST_FOLLOWED]:
        board = position.board
        if board not in ways:
            nearby = ((move, board.play(move)) for move in board.legal_moves())
            back = [(move, *ways[after]) for move, after in nearby if after in ways]
            if not back:
                break
            ways[board] = min(back, key=len)
        win = Win(win.place + 1, ways[board])
    return win
