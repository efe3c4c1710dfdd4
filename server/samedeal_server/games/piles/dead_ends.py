"""Proves a board stuck by visiting every position that follows from it, if those are few."""

from samedeal_server.games.piles.board import PileBoard

_MOST_MOVES = 40  # among all of them, as this runs between one move and the next


def leads_nowhere(board: PileBoard) -> bool:
    """A turned card counts as progress in every game, so no hidden card is ever looked at."""
    reached, progress, moves = [board], board.progress, len(board.legal_moves())
    for each in reached:
        for after in map(each.after, each.legal_moves()):
            if after not in reached:
                # Moves are counted as soon as they are known, which ends most searches early.
                if (
                    after.progress > progress
                    or (moves := moves + len(after.legal_moves())) > _MOST_MOVES
                ):
                    return False
                reached.append(after)
    return moves <= _MOST_MOVES and not board.won
