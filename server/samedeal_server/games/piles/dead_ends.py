"""Proves a board stuck by visiting every position that follows from it."""

from collections.abc import Hashable
from typing import Protocol, Self

from samedeal_server.games.game import Board

BETWEEN_MOVES = 40  # moves to try, in a search that runs between one move and the next


class Searchable(Board, Protocol):
    @property
    def unseen(self) -> int:
        """How many cards the player has not been shown."""

    @property
    def likeness(self) -> Hashable:
        """Equal for boards of one deal that differ only in the order of their piles."""

    def after(self, move: str) -> Self:
        """The board after a move that is known to be legal."""


def leads_nowhere(board: Searchable, most_moves: int) -> bool | None:
    """Whether no moves can add to the progress; None if that takes over `most_moves` to tell.

    A move that shows a card ends the search, so no hidden card sways the answer.
    """
    progress, unseen, moves = board.progress, board.unseen, len(board.legal_moves())
    reached, known = [board], {board.likeness}
    for each in reached:
        for after in map(each.after, each.legal_moves()):
            if after.progress > progress or after.unseen < unseen:
                return False
            if (likeness := after.likeness) not in known:
                # Moves are counted as soon as they are known, which ends most searches early.
                if (moves := moves + len(after.legal_moves())) > most_moves:
                    return None
                known.add(likeness)
                reached.append(after)
    return not board.won
