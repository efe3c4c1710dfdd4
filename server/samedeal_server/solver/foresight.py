"""Tells a mistake from bad luck, by the cards that the player had seen before a losing move."""

from collections.abc import Iterator
from functools import reduce
from random import Random
from typing import NamedTuple

from samedeal_server.games import Board
from samedeal_server.games.strategy import Solution
from samedeal_server.race.run import Run
from samedeal_server.solver.attempts import Attempt
from samedeal_server.solver.probes import Win, search

_SHUFFLES = 8  # of the unseen cards
_CAREFUL_PLAYERS = 4  # who break ties differently, so that a lucky guess is not taken for skill
_MOST_PLANS = 12  # that each of them makes


class Foresight(NamedTuple):
    is_foreseeable: bool | None  # None if the budget ran out first
    moves: tuple[str, ...] = ()  # a win that begins with careful play, if that is what shows it


def foresight(attempt: Attempt, win: Win, budget: int) -> Foresight:
    """Whether play from the cards seen would have kept the win that the next move threw away.

    It would if the move also loses however the unseen cards lie, while the winning line's move
    mostly does not; or else if careful blind play keeps the win.
    """
    choice = _Choice(attempt, win.place, budget)
    return Foresight(True) if choice.loses_anyway(win.moves[0]) else choice.with_care()


class _Choice:
    """The position before the losing move, and what the player knew there."""

    def __init__(self, attempt: Attempt, place: int, budget: int) -> None:
        self._game, self._cards = attempt.variant.game, attempt.variant.distinct_cards(attempt.seed)
        self._lost, self._moves = attempt.positions[place + 1], attempt.moves_to(place)
        self._budget = self._left = budget
        self._solved = {self._lost.board: Solution(False, ())}
        self._run = Run(self._game.board(self._cards))
        self._seen = self._shown(self._run.board)
        # Moves that were taken back showed cards too, and so did each move of a collect.
        for move, played in attempt.steps[: self._lost.first_n - 1]:
            board, self._run = self._run.board, self._run.step(move, played)
            for plain in played:
                self._seen |= self._shown(board := board.play(plain))
            self._seen |= self._shown(self._run.board)

    def loses_anyway(self, better: str) -> bool:
        unseen = [place for place, card in enumerate(self._cards) if id(card) not in self._seen]
        if len({self._cards[place] for place in unseen}) <= 1:
            return True
        boards, reserve = [], self._budget // 2
        for board in self._shuffles(unseen):
            if self._solve(_after(board, *self._lost.moves), reserve).winnable is not False:
                return False
            boards.append(board)
        kept = [self._solve(board.play(better), reserve).winnable for board in boards]
        return 2 * kept.count(True) >= len(boards)

    def with_care(self) -> Foresight:
        wins = []
        for player in range(_CAREFUL_PLAYERS):
            if (line := self._careful_play(Random(player))) is None:
                return Foresight(False)
            rest = self._solve(_after(self._run.board, *line))
            if rest.winnable is False:
                return Foresight(False)
            if rest.winnable:
                wins.append((*line, *rest.moves))
        if len(wins) < _CAREFUL_PLAYERS:
            return Foresight(None)
        return Foresight(True, min(wins, key=len))

    def _shuffles(self, unseen: list[int]) -> Iterator[Board]:
        """Boards that the player could not have told from their own."""
        chance, cards = Random(0), [*self._cards]
        for _ in range(_SHUFFLES):
            for place, other in zip(unseen, chance.sample(unseen, len(unseen)), strict=True):
                cards[place] = self._cards[other]
            yield _after(self._game.board(cards), *self._moves)

    def _careful_play(self, chance: Random) -> list[str] | None:
        """Play from views alone, until it has made its choice. None if it gives up.

        To put the losing move off is not to avoid it. So play goes on until it has made that move
        too, or the move is gone and a new card has shown.
        """
        game, run, strategy = self._game, self._run, self._game.strategy()
        losing = self._meaning(run.board, self._lost.moves[0])
        line: list[str] = []
        for _ in range(_MOST_PLANS):
            if not (moves := strategy.careful_moves(map(game.view, run.boards()), chance)):
                return None
            for move in moves:
                played = run.stands_for(move)
                is_losing = not played and self._meaning(run.board, move) == losing
                run = run.step(move, played)
                line += played or [move]
                if is_losing or run.board.won:
                    return line
            on_offer = (self._meaning(run.board, move) for move in run.board.legal_moves())
            if self._shown(run.board) - self._seen and losing not in on_offer:
                break
        return line

    def _meaning(self, board: Board, move: str) -> object:
        """What a move does, wherever its cards lie."""
        return self._game.uses(board, move), board.goes_home(move)

    def _shown(self, board: Board) -> set[int]:
        return {*map(id, self._game.face_up(board))}  # by identity, to tell twins apart

    def _solve(self, board: Board, reserve: int = 0) -> Solution:
        budget = min(self._left - reserve, self._budget // 2)
        if board not in self._solved and budget > 0:
            self._solved[board], spent, _ = search(board, budget)
            self._left -= spent
        return self._solved.get(board, Solution(None, ()))


def _after(board: Board, *moves: str) -> Board:
    return reduce(lambda board, move: board.play(move), moves, board)
