"""What a game must provide. The rest of the server knows games only through this."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, Protocol, Self, TypeVar

from samedeal_protocol.boards import Fits, View
from samedeal_server.games.cards import Card
from samedeal_server.games.changes import ChangeFields
from samedeal_server.games.errors import BadSeed

if TYPE_CHECKING:
    from samedeal_server.games.strategy import Strategy

DEAL_VERSION = 1
MAX_SEED = 2**128 - 1
COLLECT = "collect"  # the step that plays all of a board's `collectable` moves


class Board(Protocol):
    """A position, hidden cards included. It never changes: a move returns a new one."""

    @property
    def progress(self) -> int: ...

    @property
    def won(self) -> bool: ...

    @property
    def solved(self) -> bool:
        """Whether collecting would win."""

    @property
    def can_collect(self) -> bool: ...

    def legal_moves(self) -> list[str]: ...

    def play(self, move: str) -> Self:
        """The board after a move, or IllegalMove. Only the game reads a move's text."""

    def collectable(self) -> list[str]:
        """The foundation moves that are safe to make now, in order."""

    def goes_home(self, move: str) -> bool:
        """Whether a move is to a foundation, and so may be part of a collect."""


class NoFoundations:
    """The part of `Board` for a game in which there is never anything to collect."""

    __slots__ = ()

    solved = False
    can_collect = False

    def collectable(self) -> list[str]:
        return []

    def goes_home(self, move: str) -> bool:
        return False


B = TypeVar("B", bound=Board)
V = TypeVar("V", bound=View)


class Scale(NamedTuple):
    """Labels a deal by how well blind play does. Set it so that each label is common."""

    games: int  # how many times the deal is played blind
    medium: int  # the lowest sum of their scores that makes it medium
    easy: int


class Quickest(NamedTuple):
    """The least time for a point of progress. `bench.fair_play` holds it against quick people."""

    opening_ms: int  # for the first dozen, which blind taps may hit on
    later_ms: int


class Game(ABC, Generic[B, V]):
    """A family of games is a subclass, and each of its sizes is an instance."""

    family: ClassVar[str]  # names its folder here, and its module in each client
    board_type: ClassVar[type]
    scale: Scale
    quickest: ClassVar[Quickest] = Quickest(55, 70)  # the lowest of any family so far

    @property
    @abstractmethod
    def pack(self) -> tuple[Card, ...]:
        """Every card, in the order that the shuffle starts from."""

    @property
    @abstractmethod
    def goal(self) -> int:
        """The progress of a won board."""

    def shuffled(self, name: str, seed: int) -> list[Card]:
        """The pack in dealing order. A seed deals the same cards for ever."""
        prefix, cards = f"samedeal/{DEAL_VERSION}/card/{name}/{seed}/".encode(), self.pack
        order = sorted(range(len(cards)), key=lambda i: sha256(b"%s%d" % (prefix, i)).digest())
        return [cards[i] for i in order]

    @abstractmethod
    def board(self, cards: Sequence[Card]) -> B:
        """The opening board, from cards in dealing order."""

    @abstractmethod
    def deal(self, cards: Sequence[Card]) -> dict[str, Any]:
        """The same cards as the fields of a deal in JSON."""

    @abstractmethod
    def read(self, deal: Mapping[str, Any]) -> list[Card]:
        """The cards of such a deal in dealing order, or BadDeal."""

    def read_text(self, text: str) -> B | None:
        """The board that `text` gives in this game's own plain format, if any; or BadDeal."""
        return None

    @abstractmethod
    def printed(self, board: B) -> Iterator[str]:
        """An opening board as lines of text, with its face-down cards in brackets."""

    # What may be sent. These are given only the board, whichever size it is.

    @staticmethod
    @abstractmethod
    def view(board: B) -> V:
        """The board as its player sees it."""

    @staticmethod
    @abstractmethod
    def shape(board: B) -> list[int]:
        """The board without its cards, as a rival sees it."""

    @staticmethod
    @abstractmethod
    def change(before: B, after: B) -> ChangeFields:
        """What turns the view of one board into the view of the next."""

    @staticmethod
    @abstractmethod
    def stuck(board: B) -> bool:
        """Whether the cards seen so far prove that no moves can add to the board's progress.

        It is asked after every move, so it must be quick. In doubt, and after a win, it is False.
        """

    @staticmethod
    def search_stuck(board: B, most_moves: int) -> bool | None:
        """Like `stuck`, where it takes a search to prove. None if trying `most_moves` does not."""
        return False

    @staticmethod
    @abstractmethod
    def face_up(board: B) -> Iterable[Card]:
        """The cards that its view shows; those on foundations may be left out.

        Here and in `uses` they are the very objects that were dealt, so twins can be told apart.
        """

    @staticmethod
    @abstractmethod
    def uses(board: B, move: str) -> tuple[Card, ...]:
        """The card that a legal move picks, then any it goes onto or with. A draw uses none."""

    @abstractmethod
    def fits(self) -> Fits:
        """What plays on what, so that a client can show a move before it is acknowledged."""

    @abstractmethod
    def strategy(self) -> "Strategy[B, V]":
        """Import it here, so that a process that only referees never loads a search."""


class _DistinctCard(str):
    __slots__ = ()


@dataclass(frozen=True)
class Variant:
    """A row of the registry: a game at one size, under the name that players choose it by."""

    name: str
    title: str
    minutes: int  # the default time limit
    game: Game[Any, Any]

    @property
    def family(self) -> str:
        return self.game.family

    @property
    def goal(self) -> int:
        """The progress of a won board."""
        return self.game.goal

    @property
    def time_limit_ms(self) -> int:
        return self.minutes * 60_000

    def cards(self, seed: int) -> list[Card]:
        """What a seed deals, in dealing order."""
        if not 0 <= seed <= MAX_SEED:
            raise BadSeed("a seed is a whole number from 0 to 2^128-1")
        return self.game.shuffled(self.name, seed)

    def distinct_cards(self, seed: int) -> list[Card]:
        """The same cards, each an object of its own, so that `id` tells twins apart."""
        return [*map(_DistinctCard, self.cards(seed))]

    def board(self, seed: int) -> Board:
        board: Board = self.game.board(self.cards(seed))
        return board
