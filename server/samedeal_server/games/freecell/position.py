"""A FreeCell board packed for searching. A cell is a pile of at most one card."""

from typing import NamedTuple

from samedeal_protocol.boards import PilesView
from samedeal_server.games.freecell.rules import HOME as FOUNDATIONS
from samedeal_server.games.freecell.rules import PILES, FreeCell
from samedeal_server.games.piles import packed
from samedeal_server.games.piles.costs import Costs, Weights
from samedeal_server.games.piles.packed import HOME, TAKES, Piles
from samedeal_server.games.piles.view import foundation_tops
from samedeal_server.games.search.position import Move

_COSTS = Costs(Weights(in_pile=4, face_down=0, out_of_order=3, bad_footing=6, burying=4, depth=0))
_IN_CELL = 11


class Position(NamedTuple):
    piles: Piles  # and then the cells
    home: bytes

    @classmethod
    def of_view(cls, view: PilesView) -> "Position":
        piles = packed.seen(view.named[name] for name in FreeCell.names[:FOUNDATIONS])
        return cls(piles, packed.home_of(foundation_tops(view)))

    @property
    def won(self) -> bool:
        return not any(self.piles)

    @property
    def key(self) -> Piles:
        # The cells hold whichever cards are neither home nor in a pile.
        return self.home, *sorted(self.piles[:PILES])

    def cost(self) -> float:
        return _COSTS.of_piles(self.piles[:PILES]) + _IN_CELL * sum(map(len, self.piles[PILES:]))

    def move_cost(self, move: Move) -> float:
        source, index, target = move
        piles = self.piles
        if target >= PILES:
            return _COSTS.of_move(piles, (source, index, HOME)) + _IN_CELL
        if source < PILES:
            return _COSTS.of_move(piles, move)
        if target == HOME:
            return -_IN_CELL
        return _COSTS.of_adding(piles[source][0], piles[target]) - _IN_CELL

    def safe_move(self) -> Move | None:
        return packed.safe_move(*self)

    def moves(self, *, thorough: bool) -> list[Move]:
        piles, home = self
        tableau = piles[:PILES]
        takers, moves = packed.takers_of(tableau), packed.moves_home(piles, home)
        free, spaces = piles[PILES:].count(b""), tableau.count(b"")
        longest = (free + 1) << spaces
        for source, pile in enumerate(piles):
            if not pile:
                continue
            top = len(pile) - 1
            if free and source < PILES:
                moves.append((source, top, piles.index(b"", PILES)))
            for index in range(top, max(top - longest, -1), -1):
                card = pile[index]
                if card in takers:
                    moves += [(source, index, target) for target in takers[card] if piles[target]]
                # An empty pile cannot both take a run and help to move it.
                if spaces and (index or source >= PILES) and 2 * (top - index) < longest - 1:
                    moves.append((source, index, piles.index(b"")))
                if card not in TAKES[pile[index - 1]]:
                    break
        return moves

    def play(self, move: Move) -> "Position":
        return Position(*packed.shifted(self.piles, self.home, move))

    def turns_a_card(self, move: Move) -> bool:
        return False

    def spelled(self, move: Move) -> list[str]:
        source, _, target = move
        if source >= PILES:
            return [f"c{source - PILES}-" + ("f" if target == HOME else f"t{target}")]
        return [f"t{source}-c" if target >= PILES else packed.notation(move)]
