"""How a game is played well: its search, hints, bots and analysis. `solver` drives these."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import Generic, Literal, NamedTuple, TypeAlias

from samedeal_protocol.boards import Change, Step
from samedeal_protocol.races import BotLevel, Line
from samedeal_server.games.game import B, Game, V

DEFAULT_BUDGET = 40_000
_LONGEST_OWN_LINE = 1500  # moves; a longer one is too much to send, or to step through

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


class Analysis(NamedTuple):
    winnable: bool | None
    lines: list[Line]
    # From an exact search, about the moves that were not taken back. A move is named by its `n`.
    max_cleared: int | None = None
    lost_at: int | None = None
    needless_draws: list[int] | None = None
    longest_chain: int | None = None


class Attempt(NamedTuple, Generic[B]):
    """A player's game, less what was taken back."""

    boards: list[B]  # the deal, then the board after each step
    numbers: list[int]  # the `n` of each step
    moves: list[str]  # with each collect spelled out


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

    def analyse(self, attempt: Attempt[B]) -> Analysis:
        """A winning line from the deal, and one from where the player stopped."""
        start, stop = attempt.boards[0], attempt.boards[-1]
        from_start = self.solve(start)
        lines = [self.line("start", start, from_start.moves)] if from_start.winnable else []
        if from_start.winnable is False or stop == start:
            return Analysis(from_start.winnable, lines)
        # Half the budget, as players mostly stop where the game is lost.
        from_stop = self.solve(stop, self.budgets(stop).full // 2)
        if from_stop.winnable and not lines and len(attempt.moves) <= _LONGEST_OWN_LINE:
            # The player found a way that the search did not.
            lines.append(self.line("start", start, [*attempt.moves, *from_stop.moves]))
        if from_stop.winnable and from_stop.moves:
            lines.append(self.line("stop", stop, from_stop.moves))
        return Analysis(from_start.winnable or from_stop.winnable or None, lines)

    def line(self, origin: Literal["start", "stop"], board: B, moves: Sequence[str]) -> Line:
        """Moves, ready for a client to draw."""
        opening, steps = self.game.view(board), []
        for move in moves:
            before, board = board, board.play(move)
            change = Change.model_validate(self.game.change(before, board))
            steps.append(Step(move=move, change=change, progress=board.progress))
        return Line(origin=origin, board=opening, steps=steps)
