"""Klondike: build down in alternate colours, fed from a stock that goes round without limit."""

from dataclasses import dataclass

from samedeal_server.games.cards import Card
from samedeal_server.games.piles.board import PileBoard
from samedeal_server.games.piles.foundations import FOUNDATIONS, cards_home, is_unneeded, wanted
from samedeal_server.games.piles.notation import DRAW, group_moves
from samedeal_server.games.piles.pile import EMPTY, Pile, takers_of

PILES = 7
STOCK, WASTE, HOME = 7, 8, 9  # where these lie among a board's piles
DEALT_DOWN = 21
_SHOWN = 3  # cards of the waste


@dataclass(frozen=True, slots=True)
class Klondike(PileBoard):
    draws: int
    turned_over: bool = False  # once the waste has been, every card of the stock has been seen

    names = (*(f"t{pile}" for pile in range(PILES)), "s", "w", *FOUNDATIONS)

    @property
    def face_down(self) -> int:
        return sum([len(down) for down, _ in self.piles[:PILES]])

    @property
    def unseen(self) -> int:
        return self.face_down + (0 if self.turned_over else len(self.piles[STOCK].down))

    @property
    def waste(self) -> tuple[Card, ...]:
        return self.piles[WASTE].down + self.piles[WASTE].up

    @property
    def progress(self) -> int:
        return DEALT_DOWN - self.face_down + cards_home(self.piles[HOME:])

    @property
    def won(self) -> bool:
        return cards_home(self.piles[HOME:]) == 52

    @property
    def solved(self) -> bool:
        """Every pile is face up, and drawing reaches every other card whatever their order."""
        if self.face_down:
            return False
        return self.draws == 1 or len(self.piles[STOCK].down) + len(self.waste) <= 1

    def _find_moves(self) -> list[str]:
        if self.won:
            return []
        piles, waste = self.piles[:PILES], self.piles[WASTE].up
        takers, going_home = takers_of(piles), wanted(self.piles[HOME:])
        moves = [DRAW] if waste or self.piles[STOCK].down else []
        for source, (down, up) in enumerate(piles):
            for index, card in enumerate(up, len(down)):
                if card in takers:
                    names = group_moves(source, index, PILES)
                    moves += [names[target] for target in takers[card]]
            if up and up[-1] in going_home:
                moves.append(f"t{source}-f")
        if waste and waste[-1] in going_home:
            moves.append("w-f")
        if waste and waste[-1] in takers:
            moves += [f"w-t{target}" for target in takers[waste[-1]]]
        for _, home in self.piles[HOME:]:
            if home and home[-1] in takers:
                moves += [f"f{home[-1]}-t{target}" for target in takers[home[-1]]]
        return moves

    def goes_home(self, move: str) -> bool:
        return move.endswith("-f") or (move == DRAW and self.solved)

    def after(self, move: str) -> "Klondike":
        piles, stock, turned_over = list(self.piles), self.piles[STOCK].down, self.turned_over
        if move != DRAW:
            piles = self._shifted(move)
            if move[0] == "w":
                piles[WASTE] = _fanned(self.waste[:-1])
        elif stock:
            piles[STOCK] = Pile(stock[: -self.draws], ())
            piles[WASTE] = _fanned(self.waste + stock[: -self.draws - 1 : -1])
        else:
            piles[STOCK], piles[WASTE], turned_over = Pile(self.waste[::-1], ()), EMPTY, True
        return Klondike(tuple(piles), self.draws, turned_over)

    def _safe_move(self) -> str | None:
        foundations, solved = self.piles[HOME:], self.solved
        going_home = wanted(foundations)
        # Drawing three, a card taken from the waste changes which others come up.
        last = WASTE if self.draws == 1 or solved else STOCK
        for name, (_, up) in zip(self.names, self.piles[: last + 1], strict=False):
            if up and up[-1] in going_home and is_unneeded(up[-1], foundations):
                return f"{name}-f"
        return DRAW if solved and not self.won else None


def _fanned(waste: tuple[Card, ...]) -> Pile:
    return Pile(waste[:-_SHOWN], waste[-_SHOWN:])
