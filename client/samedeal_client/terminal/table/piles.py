"""What games of piles share: where the cursor is, and which move a key or a click means."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from samedeal_client.terminal.table import pile_moves
from samedeal_client.terminal.table.board import Board, V
from samedeal_client.terminal.table.canvas import Canvas, Spot
from samedeal_client.terminal.table.going_home import going_home
from samedeal_client.terminal.table.pile_layout import STOCK, WASTE, PileLayout
from samedeal_client.terminal.table.piles_picture import Marks, draw_piles
from samedeal_client.terminal.words import card_name
from samedeal_protocol.races import Game

PILE_KEYS = {  # for the guides
    "Enter, a click": "make the card's best move, with the cards on it",
    "Space, dragging": "pick it up, to choose where it goes",
    "A 2-9 T J Q K": "go to the next card of that rank",
}


class PileBoard(Board[V]):
    """Enter or a click plays a card's best move. Space holds it until a place is chosen.

    A family says only where its cards lie.
    """

    letters = "fd"
    asks: ClassVar[bool] = False  # whether Enter and a click also leave the choice to the player

    def __init__(self, view: V, game: Game | None = None) -> None:
        super().__init__(view, game)
        self.layout = self.lay_out(view)
        self.held: Spot | None = None
        self.moves: dict[Spot, dict[Spot, str]] = {}  # by source, then by target
        self._refusal = ""  # why the last input moved nothing
        self._ahead: PileLayout | None = None  # with a move that is not yet acknowledged
        self._pictures: list[PileLayout] = []  # still to be shown before the present position

    @abstractmethod
    def lay_out(self, view: V) -> PileLayout: ...

    def ends(self, move: str) -> tuple[Spot, Spot] | None:
        return pile_moves.ends(self.layout, move)

    def pictures_between(self, before: PileLayout, after: PileLayout) -> list[PileLayout]:
        return going_home(before, after)

    @property
    def prompt(self) -> str:
        if self._refusal:
            return self._refusal
        if self.held:
            card = card_name(self.layout.card(self.held) or "??")
            return f"Where to with {card}? ← → and Enter, or click."
        if self.asks:
            return "Green cards can move. Tab or a rank finds one; Enter or a click plays it."
        draw = " D draws." if STOCK in self.moves else ""
        return f"Green cards can move. Enter or a click plays one; Space picks it up.{draw}"

    def show(self, view: V, legal: Sequence[str]) -> None:
        if view != self.view:
            self.held, self._refusal = None, ""
            self._pictures = self.pictures_between(self.layout, self.lay_out(view))
        self.view, self.layout, self.moves = view, self.lay_out(view), {}
        self._ahead = None
        for move in sorted(legal):
            if ends := self.ends(move):
                self.moves.setdefault(ends[0], {})[ends[1]] = move
        if self.held not in self.moves:
            self.held = None
        if self.cursor:
            self.cursor = self.layout.nearest(self.cursor)

    def foresee(self, pending: Sequence[str]) -> bool:
        """The cards move at once, but only the server can tell what may be played next."""
        if len(pending) == 1 and (ends := self._ends_of_legal(pending[0])) and ends[0] != STOCK:
            self._ahead = self.layout.after_moving(*ends)
        return False

    def draw(self, width: int, height: int = 0) -> Canvas:
        if passing := self._ahead or next(iter(self._pictures), None):
            return draw_piles(passing, Marks(None, None, {}), width)
        return draw_piles(self.layout, Marks(self.cursor, self.held, self.moves), width)

    @property
    def animating(self) -> bool:
        return bool(self._pictures)

    def animate(self, *, to_the_end: bool = False) -> None:
        self._pictures = [] if to_the_end else self._pictures[1:]

    def moves_from(self, spot: Spot) -> dict[Spot, str]:
        return self.moves.get(spot, {})

    def point_at(self, move: str) -> str:
        if not (ends := self.ends(move)):
            return move
        source, target = ends
        self.held, self.cursor = None if source == STOCK else source, target
        if source == STOCK:
            return "draw"
        card = card_name(self.layout.card(source) or "??")
        place = f"pile {target.number + 1}" if target.area == "pile" else f"a {target.area}"
        return f"move {card} to {place}"

    def put_down(self) -> bool:
        if self.held is None:
            return False
        self.cursor, self.held = self.held, None
        return True

    def press(self, key: str) -> str | None:
        cursor, self._refusal = self.cursor, ""
        if key in ("enter", "space") and cursor:
            return self._pick(cursor, hold=key == "space")
        if key == "d" and STOCK in self.moves:
            self.held, self.cursor = None, WASTE if WASTE in self.layout.places else cursor
            return self.moves[STOCK][STOCK]
        if self.held and key in ("left", "right", "up", "down", "tab"):
            targets = self._targets(self.held)
            self._cycle(targets[::-1] if key in ("left", "up") else targets)
        elif key == "tab":
            self._cycle(sorted(self.moves, key=lambda spot: (spot.area != "pile", spot)))
        elif key == "f":
            return self.send_to("foundation")
        elif key in ("left", "right", "up", "down"):
            self.cursor = self.layout.step(cursor, key) if cursor else self.layout.top(0)
        return None

    def send_to(self, area: str) -> str | None:
        """Move the held card there, or else the top card at the cursor."""
        if (cursor := self.cursor) is None:
            return None
        top = self.layout.top(cursor.number) if cursor.area == "pile" else cursor
        return self._move_to(self.held or top, area)

    def type_rank(self, rank: str) -> None:
        """Go to the next card of that rank, those that can move first."""
        self.held, self._refusal = None, ""
        spots = [spot for spot, card in self.layout.face_up().items() if card[0] == rank]
        self._cycle(sorted(spots, key=lambda spot: spot not in self.moves))

    def click(self, spot: Spot) -> str | None:
        self._refusal = ""
        return self._pick(spot)

    def send_home(self, spot: Spot) -> str | None:
        self.held = None
        return self._move_to(spot, "foundation")

    def _move_to(self, source: Spot, area: str) -> str | None:
        moves = self.moves_from(source)
        return next((move for end, move in moves.items() if end.area == area), None)

    def _pick(self, spot: Spot, *, hold: bool = False) -> str | None:
        held, self.held, self.cursor = self.held, None, self.layout.nearest(spot)
        if held == spot:
            return None
        for target, move in self.moves[held].items() if held else ():
            # Above the piles any place of the right sort will do: the server picks which.
            if target.area == spot.area and (target.number == spot.number or spot.area != "pile"):
                return move
        moves = self.moves_from(spot)
        if spot == STOCK:
            return next(iter(moves.values()), None)
        if held or not moves:
            if (
                card := self.layout.card(held or self.cursor)
                if held or spot == self.cursor
                else None
            ):
                why = "cannot go there" if held else "has nowhere to go"
                self._refusal = f"{card_name(card)} {why}."
            return None
        best = pile_moves.best_first(self.layout, spot, list(moves))[0]
        if not hold and (len(moves) == 1 or not self.asks):
            return moves[best]
        self.held, self.cursor = spot, best
        return None

    def _ends_of_legal(self, move: str) -> tuple[Spot, Spot] | None:
        return self.ends(move) if any(move in to.values() for to in self.moves.values()) else None

    def _cycle(self, spots: list[Spot]) -> None:
        if spots:
            here = spots.index(self.cursor) if self.cursor in spots else -1
            self.cursor = spots[(here + 1) % len(spots)]

    def _targets(self, source: Spot) -> list[Spot]:
        return sorted(self.moves[source])
