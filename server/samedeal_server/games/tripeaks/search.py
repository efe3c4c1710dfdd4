"""The exact search of a TriPeaks deal."""

from samedeal_server.games.cards import RANK
from samedeal_server.games.tripeaks.rules import COVER_BITS, COVERS, DRAW, FITS, SLOTS, TriPeaks

# For each slot, what it lies on: that slot's bit, and the bits of both cards that cover it.
_BENEATH = tuple(
    tuple((1 << below, COVER_BITS[below]) for below in COVERS[slot]) for slot in range(SLOTS)
)


class Search:
    """Answers for `start` and any board that follows from it, sharing the work between them."""

    def __init__(self, start: TriPeaks) -> None:
        self._ranks = [RANK[card] for card in start.layout]
        self._stock = [RANK[card] for card in reversed(start.stock)]
        self._fitting = {
            RANK[waste]: sum(1 << slot for slot, card in enumerate(start.layout) if card in fits)
            for waste, fits in FITS.items()
        }
        self._known: dict[int, int] = {}

    def max_cleared(self, board: TriPeaks) -> int:
        face_up = sum(1 << slot for slot in board.uncovered)
        return self._most(board.cleared, face_up, len(board.stock), RANK[board.waste])

    def best_line(self, board: TriPeaks) -> list[str]:
        """Moves that clear as many cards as can be, drawing only where no play does as well."""
        most, line = self.max_cleared(board), []
        while board.progress < most:
            moves = sorted(board.legal_moves(), key=lambda move: move == DRAW)
            line.append(next(m for m in moves if self.max_cleared(board.play(m)) == most))
            board = board.play(line[-1])
        return line

    def _most(self, cleared: int, face_up: int, stock: int, waste: int) -> int:
        # A waste card matters only through the cards that play on it, so others draw at once.
        while not (plays := face_up & self._fitting[waste]):
            if not stock or not face_up:
                return cleared.bit_count()
            stock -= 1
            waste = self._stock[stock]
        key = cleared << 9 | stock << 4 | waste
        if most := self._known.get(key, 0):
            return most
        while plays and most < SLOTS:
            slot = plays.bit_length() - 1
            played = 1 << slot
            plays ^= played
            gone, showing = cleared | played, face_up ^ played
            for below, covers in _BENEATH[slot]:
                if gone & covers == covers:
                    showing |= below
            if (reached := self._most(gone, showing, stock, self._ranks[slot])) > most:
                most = reached
        if stock and most < SLOTS:
            most = max(most, self._most(cleared, face_up, stock - 1, self._stock[stock - 1]))
        self._known[key] = most
        return most
