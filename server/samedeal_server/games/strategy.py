"""How a game is played well: its search, hints, bots and analysis. `solver` drives these."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from random import Random
from typing import Generic, NamedTuple, TypeAlias

from samedeal_protocol.races import BotLevel
from samedeal_server.games.game import B, Game, V

DEFAULT_BUDGET = 40_000

# Told now and then how many positions have been searched.
Report: TypeAlias = Callable[[int], None] | None


class Budgets(NamedTuple):
    """Positions to search before a board is left undecided."""

    full: int = DEFAULT_BUDGET
    quick: int = 1800  # for a random deal, as another can be tried instead


class Solution(NamedTuple):
    winnable: bool | None  # None when the budget ran out first
    moves: tuple[str, ...]  # a winning line, or else one that reaches `max_cleared`
    max_cleared: int | None = None  # the most progress possible, from an exact search


class Remarks(NamedTuple):
    """What only some games add to an analysis."""

    max_cleared: int | None = None
    needless_draws: list[int] | None = None  # the `n` of each
    longest_chain: int | None = None


class Strategy(ABC, Generic[B, V]):
    """Hints and bots are given views and never a board, so they cannot use a hidden card.

    Their `views` are the present one and then the earlier ones, back to the deal. Each is made
    only when it is read, so look back as far as the game needs to remember.
    """

    pace_ms: Mapping[BotLevel, int]  # a bot's mean time for a move

    def __init__(self, game: Game[B, V]) -> None:
        self.game = game

    def budgets(self, board: B) -> Budgets:
        return Budgets()

    @abstractmethod
    def search(self, board: B, budget: int, report: Report) -> Solution:
        """Knows every card. It may say "unwinnable" only when that is proven."""

    @abstractmethod
    def hint(self, views: Iterator[V]) -> str | None:
        """A move, or None if nothing helps."""

    @abstractmethod
    def bot_moves(
        self, views: Iterator[V], level: BotLevel, chance: Random, *, retrying: bool
    ) -> list[str]:
        """What a bot sees to do next: nothing at a dead end. It is `retrying` after an undo."""

    @abstractmethod
    def wins_blind(self, board: B, chance: Random) -> bool:
        """Play once without undo, as a slightly careless player who sees only face-up cards."""

    def blind_score(self, board: B, chance: Random) -> int:
        """What one such game adds towards a deal's label, on the game's `Scale`."""
        return self.wins_blind(board, chance)

    def solve(self, board: B, budget: int | None = None, report: Report = None) -> Solution:
        budget = self.budgets(board).full if budget is None else budget
        solution = self.search(board, budget, report)
        # The searches have their own quick moves, so a win counts only once the rules agree.
        for move in solution.moves:
            board = board.play(move)
        if solution.winnable and not board.won:
            raise AssertionError("the solver's line does not win")
        return solution

    def careful_moves(self, views: Iterator[V], chance: Random) -> list[str]:
        """What the best blind play does next. `chance` decides between moves that look alike."""
        return self.bot_moves(views, "expert", chance, retrying=False)

    def remarks(self, boards: Mapping[int, B]) -> Remarks:
        """`boards` has the deal under 0, then the board after each standing move under its `n`."""
        return Remarks()
