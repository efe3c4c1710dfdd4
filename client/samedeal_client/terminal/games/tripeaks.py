"""TriPeaks: how it is drawn, and which move a key or a click means."""

from collections.abc import Sequence

from textual.geometry import Region

from samedeal_client.terminal import palette
from samedeal_client.terminal.games.family import Family
from samedeal_client.terminal.table.board import Board
from samedeal_client.terminal.table.canvas import POINTER, Canvas, Spot
from samedeal_client.terminal.words import card_name
from samedeal_protocol.boards import FACE_DOWN, TriPeaksView

# Each slot's column, in half cards, row by row from the tips.
_ROWS = ((3, 9, 15), (2, 4, 8, 10, 14, 16), range(1, 18, 2), range(0, 19, 2))
_PLACES = [(column, row) for row, columns in enumerate(_ROWS) for column in columns]
STOCK = Spot("stock")


class TriPeaksBoard(Board[TriPeaksView]):
    letters = "d"
    prompt = "Type a card's rank to play it, or click it. Space draws."
    legal: Sequence[str] = ()

    def show(self, view: TriPeaksView, legal: Sequence[str]) -> None:
        self.view, self.legal, self.gain = view, legal, 0
        if self.cursor and self.cursor not in (spots := self._spots()):
            column = _PLACES[self.cursor.number][0]
            near = sorted(spots[:-1], key=lambda spot: abs(_PLACES[spot.number][0] - column))
            self.cursor = near[0] if near else STOCK

    def foresee(self, pending: Sequence[str]) -> bool:
        """A chain of face-up cards can be foreseen, but not a draw."""
        if self.game is None or not all(move.startswith("p") for move in pending):
            return False
        slots, waste = list(self.view.slots), self.view.waste
        for slot in (int(move[1:]) for move in pending):
            waste, slots[slot] = slots[slot] or waste, None
        ranks = self.game.fits.ranks[waste[0]]
        legal = [f"p{slot}" for slot, card in enumerate(slots) if card and card[0] in ranks]
        self.show(TriPeaksView(slots=slots, waste=waste, stock=self.view.stock), legal)
        self.gain = len(pending)
        return True

    def draw(self, width: int, height: int = 0) -> Canvas:
        return _draw(self, width, height)

    def point_at(self, move: str) -> str:
        self.cursor = STOCK if move == "d" else Spot("slot", int(move[1:]))
        card = self.view.slots[self.cursor.number] or ""
        return "draw" if move == "d" else f"play {card_name(card)}"

    def press(self, key: str) -> str | None:
        spots = self._spots()
        if key in ("space", "d"):
            return self._move_at(STOCK)
        if key == "enter" and self.cursor:
            return self._move_at(self.cursor)
        if key in ("left", "right"):
            here = spots.index(self.cursor) if self.cursor else -1 if key == "right" else 0
            self.cursor = spots[(here + (1 if key == "right" else -1)) % len(spots)]
        elif key in ("up", "down"):
            self.cursor = STOCK if key == "down" else spots[0]
        elif key == "tab":
            here = spots.index(self.cursor) + 1 if self.cursor else 0
            self.cursor = next(filter(self._move_at, spots[here:] + spots[:here]), self.cursor)
        return None

    def type_rank(self, rank: str) -> str | None:
        """Of two cards of that rank, the one under the cursor is played, or else the left one."""
        spots = [spot for spot in self._spots()[:-1] if self._card(spot)[0] == rank]
        spots.sort(key=lambda spot: spot != self.cursor)
        return next(filter(None, map(self._move_at, spots)), None)

    def click(self, spot: Spot) -> str | None:
        return self._move_at(spot)

    def _card(self, spot: Spot) -> str:
        return self.view.slots[spot.number] or FACE_DOWN

    def _spots(self) -> list[Spot]:
        """The face-up cards from left to right, then the stock."""
        slots = (Spot("slot", slot) for slot in sorted(range(28), key=_PLACES.__getitem__))
        return [*(spot for spot in slots if self._card(spot) != FACE_DOWN), STOCK]

    def _move_at(self, spot: Spot) -> str | None:
        move = "d" if spot == STOCK else f"p{spot.number}"
        return move if move in self.legal else None


def _draw(board: TriPeaksBoard, width: int, height: int) -> Canvas:
    half = 4 if width >= 78 else 3 if width >= 59 else 2
    wide, tall, step = (2 * half - 1 - half // 4, 3, 2) if half > 2 else (3, 1, 1)
    canvas = Canvas(max(width, 18 * half + wide))
    left = (canvas.width - 18 * half - wide) // 2
    top = max(1, (height - 3 * step - 2 * tall - 1) // 2)
    for slot, (column, row) in enumerate(_PLACES):
        card, spot = board.view.slots[slot], Spot("slot", slot)
        if card is None:
            continue
        region = canvas.regions[spot] = Region(left + column * half, top + row * step, wide, tall)
        if card == FACE_DOWN:
            canvas.back(region, row)
        else:
            pointed = spot == board.cursor
            colour = palette.GOLD if pointed else palette.FACES[0]
            canvas.face(region, card, colour, pointed=pointed)

    stock = canvas.regions[STOCK] = Region(left + 8 * half, top + 3 * step + tall + 1, wide, tall)
    if board.view.stock:
        canvas.back(stock, 1, str(board.view.stock))
    else:
        canvas.hollow(stock)
    if board.cursor == STOCK:
        canvas.write(stock.x - 2, stock.y + tall // 2, "▸", POINTER)
    canvas.face(stock.translate((2 * half, 0)), board.view.waste, palette.FACES[0])
    return canvas


FAMILY = Family(
    title="TriPeaks",
    picture=(" ▄  ▄  ▄ ", "▟█▙▟█▙▟█▙"),
    view=TriPeaksView,
    board=TriPeaksBoard,
    rule="Play a card one rank above or below the waste card.",
    keys={"A 2-9 T J Q K": "play a card of that rank (0 is a ten too)", "Space, D": "draw"},
)
