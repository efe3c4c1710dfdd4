"""What the table needs of a board, whatever the game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Generic, TypeVar

from samedeal_client.terminal.table.canvas import Canvas, Spot
from samedeal_protocol.boards import View
from samedeal_protocol.races import Game

V = TypeVar("V", bound=View)


class Board(ABC, Generic[V]):
    """A view of the cards, with a cursor. It holds no rules: it is given the legal moves.

    Each kind of input returns the move that it means, or None if it means none yet.
    """

    letters: ClassVar[str] = ""  # the keys that `press` takes beside arrows, Tab, Enter and Space
    gain = 0  # the progress of the moves that `foresee` has shown
    draws_quickly: ClassVar[bool] = True  # whether a double click on the stock draws twice

    def __init__(self, view: V, game: Game | None = None) -> None:
        self.view, self.game = view, game
        self.cursor: Spot | None = None

    @property
    @abstractmethod
    def prompt(self) -> str:
        """What the status line says when there is no news."""

    @abstractmethod
    def show(self, view: V, legal: Sequence[str]) -> None:
        """Take the position that the server last acknowledged."""

    def foresee(self, pending: Sequence[str]) -> bool:
        """Show moves as played before they are acknowledged. False if only the server can tell."""
        return False

    @abstractmethod
    def draw(self, width: int, height: int = 0) -> Canvas:
        """The canvas is wider than asked only if the cards fit in no less."""

    @abstractmethod
    def press(self, key: str) -> str | None: ...

    @abstractmethod
    def type_rank(self, rank: str) -> str | None: ...

    @abstractmethod
    def click(self, spot: Spot) -> str | None: ...

    @abstractmethod
    def point_at(self, move: str) -> str:
        """Set the cursor so that Enter plays a hinted move, and return that move in words."""

    @property
    def animating(self) -> bool:
        """Whether `draw` shows the way to the present position, and not yet the position."""
        return False

    def animate(self, *, to_the_end: bool = False) -> None:
        """Go on to the next picture."""

    def moves_from(self, spot: Spot) -> dict[Spot, str]:
        """Where the card there can be dragged, and the move that each drop makes."""
        return {}

    def send_home(self, spot: Spot) -> str | None:
        """The move that takes the card there to a foundation."""
        return None

    def put_down(self) -> bool:
        """Let go of the first half of a move. False if nothing was held."""
        return False
