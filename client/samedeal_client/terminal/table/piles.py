"""What games of piles share: where the cursor is, and which move a key or a click means."""

from abc import abstractmethod
from collections.abc import Sequence

from samedeal_client.terminal.table.board import Board, V
from samedeal_client.terminal.table.canvas import Canvas, Spot
from samedeal_client.terminal.table.pile_layout import PileLayout
from samedeal_client.terminal.table.piles_picture import Marks, draw_piles
from samedeal_client.terminal.words import card_name


class PileBoard(Board[V]):
    """A card with one place to go plays at once. One with several is held until one is chosen.

    A family says only where its cards lie, and where each of its moves starts and ends.
    """

    letters = "f"

    def __init__(self, view: V) -> None:
        super().__init__(view)
        self.layout = self.lay_out(view)
        self.held: Spot | None = None
        self.moves: dict[Spot, dict[Spot, str]] = {}  # by source, then by target

    @abstractmethod
    def lay_out(self, view: V) -> PileLayout: ...

    @abstractmethod
    def ends(self, move: str) -> tuple[Spot, Spot] | None:
        """Where a move starts and ends. A move onto a pile ends at its top."""

    @property
    def prompt(self) -> str:
        if self.held:
            card = card_name(self.layout.card(self.held) or "??")
            return f"Where to with {card}? ← → and Enter, or click."
        return "Green cards can move. Tab or a rank finds one; Enter or a click plays it."

    def show(self, view: V, legal: Sequence[str]) -> None:
        if view != self.view:
            self.held = None
        self.view, self.layout, self.moves = view, self.lay_out(view), {}
        for move in sorted(legal):
            if ends := self.ends(move):
                self.moves.setdefault(ends[0], {})[ends[1]] = move
        if self.held not in self.moves:
            self.held = None
        if self.cursor:
            self.cursor = self.layout.nearest(self.cursor)

    def draw(self, width: int, height: int = 0) -> Canvas:
        return draw_piles(self.layout, Marks(self.cursor, self.held, self.moves), width)

    def point_at(self, move: str) -> str:
        if not (ends := self.ends(move)):
            return move
        self.held, self.cursor = ends
        source, target = ends
        card = card_name(self.layout.card(source) or "??")
        place = f"pile {target.number + 1}" if target.area == "pile" else f"a {target.area}"
        return f"move {card} to {place}"

    def put_down(self) -> bool:
        if self.held is None:
            return False
        self.cursor, self.held = self.held, None
        return True

    def press(self, key: str) -> str | None:
        cursor = self.cursor
        if key in ("enter", "space") and cursor:
            return self.click(cursor)
        if self.held and key in ("left", "right", "up", "down", "tab"):
            targets = self._targets(self.held)
            self._cycle(targets[::-1] if key in ("left", "up") else targets)
        elif key == "tab":
            self._cycle(sorted(self.moves, key=lambda spot: (spot.area != "pile", spot)))
        elif key == "f" and cursor and cursor.area == "pile":
            moves = self.moves.get(self.held or self.layout.top(cursor.number), {})
            return next((move for end, move in moves.items() if end.area == "foundation"), None)
        elif key in ("left", "right", "up", "down"):
            self.cursor = self.layout.step(cursor, key) if cursor else self.layout.top(0)
        return None

    def type_rank(self, rank: str) -> None:
        """Go to the next card of that rank, those that can move first."""
        self.held = None
        spots = [spot for spot, card in self.layout.face_up().items() if card[0] == rank]
        self._cycle(sorted(spots, key=lambda spot: spot not in self.moves))

    def click(self, spot: Spot) -> str | None:
        held, self.held, self.cursor = self.held, None, self.layout.nearest(spot)
        if held == spot:
            return None
        for target, move in self.moves[held].items() if held else ():
            # Above the piles any place of the right sort will do: the server picks which.
            if target.area == spot.area and (target.number == spot.number or spot.area != "pile"):
                return move
        moves = self.moves.get(spot, {})
        if len(moves) == 1:
            return next(iter(moves.values()))
        if moves:
            self.held, self.cursor = spot, self._targets(spot)[0]
        return None

    def _cycle(self, spots: list[Spot]) -> None:
        if spots:
            here = spots.index(self.cursor) if self.cursor in spots else -1
            self.cursor = spots[(here + 1) % len(spots)]

    def _targets(self, source: Spot) -> list[Spot]:
        return sorted(self.moves[source])
