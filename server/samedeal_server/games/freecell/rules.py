"""FreeCell: every card is face up, and four cells each hold one while others move."""

from dataclasses import dataclass

from samedeal_server.games.cards import RANK, Card
from samedeal_server.games.piles.board import PileBoard
from samedeal_server.games.piles.foundations import FOUNDATIONS, cards_home, is_unneeded, wanted
from samedeal_server.games.piles.notation import group_moves
from samedeal_server.games.piles.pile import EMPTY, FITS

PILES = 8
HOME = 12  # the cells lie between the piles and the foundations

_NAMES = (*(f"t{pile}" for pile in range(PILES)), *(f"c{cell}" for cell in range(4)))
_TO_CELL = [f"{name}-c" for name in _NAMES]


@dataclass(frozen=True, slots=True)
class FreeCell(PileBoard):
    names = (*_NAMES, *FOUNDATIONS)

    @property
    def progress(self) -> int:
        return cards_home(self.piles[HOME:])

    @property
    def won(self) -> bool:
        return self.progress == 52

    @property
    def solved(self) -> bool:
        """No card lies on a lower one, so the lowest card left is always free to go home."""
        for _, up in self.piles[:PILES]:
            for index in range(1, len(up)):
                if RANK[up[index]] > RANK[up[index - 1]]:
                    return False
        return True

    @property
    def free_cells(self) -> int:
        return self.piles[PILES:HOME].count(EMPTY)

    def _find_moves(self) -> list[str]:
        takers: dict[Card, tuple[int, ...]] = {}
        empty = []
        for target, (_, up) in enumerate(self.piles[:PILES]):
            if up:
                for card in FITS[up[-1]]:
                    takers[card] = (*takers[card], target) if card in takers else (target,)
            else:
                empty.append(target)
        free, going_home = self.free_cells, wanted(self.piles[HOME:])
        longest = (free + 1) << len(empty)
        moves: list[str] = []
        for source, (_, up) in enumerate(self.piles[:HOME]):
            if not up:
                continue
            index, card = len(up) - 1, up[-1]
            if card in going_home:
                moves.append(f"{_NAMES[source]}-f")
            if source >= PILES:
                moves += [f"{_NAMES[source]}-t{to}" for to in (*takers.get(card, ()), *empty)]
                continue
            if free:
                moves.append(_TO_CELL[source])
            for length in range(1, longest + 1):
                if card in takers or empty:
                    # An empty pile cannot both take a run and help to move it.
                    targets = (*takers.get(card, ()), *(empty if 2 * length <= longest else ()))
                    moves += map(group_moves(source, index, PILES).__getitem__, targets)
                if not index or card not in FITS[up[index - 1]]:
                    break
                index -= 1
                card = up[index]
        return moves

    def after(self, move: str) -> "FreeCell":
        return FreeCell(tuple(self._shifted(move)))

    def _target(self, name: str, card: Card) -> int:
        return (
            self.piles.index(EMPTY, PILES) if name == "c" else PileBoard._target(self, name, card)
        )

    def _safe_move(self) -> str | None:
        foundations = self.piles[HOME:]
        going_home = wanted(foundations)
        for name, (_, up) in zip(_NAMES, self.piles, strict=False):
            if up and up[-1] in going_home and is_unneeded(up[-1], foundations):
                return f"{name}-f"
        return None
