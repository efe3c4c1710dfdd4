"""One player's way through a deal: the rules' moves, plus undo, redo and collect."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from samedeal_server.games import Board, IllegalMove
from samedeal_server.games.game import COLLECT as COLLECT

UNDO, REDO = "undo", "redo"

# A linked stack, so that the 2,000th move costs what the 20th did.
Stack: TypeAlias = "tuple[Board, Stack] | None"


class Run(NamedTuple):
    board: Board
    n: int = 0  # steps taken, undo and redo included
    undos: int = 0
    past: Stack = None
    future: Stack = None

    def step(self, move: str, played: tuple[str, ...] = ()) -> "Run":
        """Take a step, or raise IllegalMove. A collect plays the plain moves in `played`."""
        board, n, undos, past, future = self
        if board.won:
            raise IllegalMove(move, "comes after the win")
        if move == UNDO:
            if past is None:
                raise IllegalMove(move, "has nothing to take back")
            return Run(past[0], n + 1, undos + 1, past[1], (board, future))
        if move == REDO:
            if future is None:
                raise IllegalMove(move, "has nothing to play again")
            return Run(future[0], n + 1, undos, (board, past), future[1])
        if move != COLLECT:
            return Run(board.play(move), n + 1, undos, (board, past))
        if not played:
            raise IllegalMove(move, "finds no card that is safe to play")
        after = board
        for plain in played:
            if not after.goes_home(plain):
                raise IllegalMove(plain, "is not a foundation move")
            after = after.play(plain)
        return Run(after, n + 1, undos, (board, past))

    def stands_for(self, move: str) -> tuple[str, ...]:
        """The `played` of a step taken now: a collect's plain moves, and none for any other."""
        return tuple(self.board.collectable()) if move == COLLECT else ()

    def boards(self) -> Iterator[Board]:
        """The board, then those that undo would go back through."""
        yield self.board
        stack = self.past
        while stack is not None:
            board, stack = stack
            yield board
