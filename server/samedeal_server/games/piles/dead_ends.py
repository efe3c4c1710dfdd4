"""Proves a board stuck by visiting every position that follows from it, if those are few."""

from samedeal_server.games.piles.board import PileBoard

_MOST_MOVES = 40  # tried in all, as this runs between one move and the next


def leads_nowhere(board: PileBoard) -> bool:
    """A turned card counts as progress in every game, so no hidden card is ever looked at."""
    reached, progress, tries = [board], board.progress, _MOST_MOVES
    for each in reached:
        moves = each.legal_moves()
        if (tries := tries - len(moves)) < 0:
            return False
        for after in map(each.after, moves):
            if after.progress > progress:
                return False
            if after not in reached:
                reached.append(after)
    return not board.won
