"""Proves a board stuck by visiting every position that follows from it."""

from collections.abc import Callable, Hashable
from operator import attrgetter
from typing import Protocol, Self

from samedeal_server.games.game import Board

_PLAIN_MOVES = 40


class Searchable(Board, Protocol):
    @property
    def unseen(self) -> int:
        """How many cards the player has not been shown."""

    @property
    def likeness(self) -> Hashable:
        """Equal for boards of one deal that differ only in the order of their piles."""

    def after(self, move: str) -> Self:
        """The board after a move that is known to be legal."""


def plainly_leads_nowhere(board: Searchable) -> bool:
    """A search that is short enough to run after every move, and so sorts no piles."""
    return bool(leads_nowhere(board, _PLAIN_MOVES, attrgetter("piles")))


def leads_nowhere(
    board: Searchable,
    most_moves: int,
    key: Callable[[Searchable], Hashable] = attrgetter("likeness"),
) -> bool | None:
    """Whether no moves can add to the progress; None if that takes over `most_moves` to tell.

    A move that shows a card ends the search, so no hidden card sways the answer.
    """
    progress, unseen, moves = board.progress, board.unseen, len(board.legal_moves())
    reached, known = [board], {key(board)}
    for each in reached:
        for after in map(each.after, each.legal_moves()):
            if after.progress > progress or after.unseen < unseen:
                return False
            if (likeness := key(after)) not in known:
                # Moves are counted as soon as they are known, which ends most searches early.
                if (moves := moves + len(after.legal_moves())) > most_moves:
                    return None
                known.add(likeness)
                reached.append(after)
    return not board.won
