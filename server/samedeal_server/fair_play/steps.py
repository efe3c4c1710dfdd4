"""What each move of a run asked of its player. Times play no part here."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from math import log
from typing import Any, NamedTuple

from samedeal_server.games import Board, Variant
from samedeal_server.games.game import Game
from samedeal_server.race.run import COLLECT, REDO, UNDO, Run

_CIRCLE = 12  # a move that is back where the run was this few moves ago goes round in circles
_TARGETS = 12  # blind taps fall on so many cards
_LEAD_UP = 8  # where all cards are dealt face up, so many moves for each card gained were meant


class Step(NamedTuple):
    # The move whose answer showed the card, if this is the card's first use; or else 0.
    picked: int = 0
    onto: int = 0
    # For a choice: how many cards could have been played, or 1 if it was plainly no blind tap.
    rivals: int = 0
    passes_over: bool = False  # a draw, though the card that had just been shown could be used
    gain: int = 0  # what it added to the best progress, unless by the luck of a draw

    @property
    def aim(self) -> float:
        """From 0 to 1: how much luck a blind tap would have needed to make this choice."""
        return min(1, log(_TARGETS / min(_TARGETS, self.rivals or _TARGETS)))

    @property
    def is_idle(self) -> bool:
        """A draw or an undo, for example: what a held key can do."""
        return not (self.rivals or self.gain)


def steps_of(
    variant: Variant, seed: int, moves: Sequence[tuple[str, tuple[str, ...]]]
) -> list[Step]:
    game = variant.game
    pack = variant.distinct_cards(seed)
    run = Run(game.board(pack))
    hidden = set(map(id, pack)).difference(map(id, game.face_up(run.board)))
    unused: dict[int, int] = {}  # for a card that a move has shown: that move
    steps: list[Step] = []
    best = 0
    is_open = not hidden
    lead_up: list[int] = []  # the choices since the last gain
    for n, (move, played) in enumerate(moves, 1):
        before, run = run.board, run.step(move, played)
        # A client may send cards up for its player, as soon as they are shown.
        if move in (UNDO, REDO, COLLECT) or before.goes_home(move):
            steps.append(Step())
        elif cards := game.uses(before, move):
            shown = [_since(unused.pop(id(card), 0), n, moves) for card in cards]
            picked, onto, *_ = *shown, 0
            is_choice = run.board not in islice(run.boards(), 1, _CIRCLE)
            steps.append(Step(picked, onto, _rivals(game, before) if is_choice else 0))
            if is_choice and is_open:
                lead_up.append(n - 1)
        else:
            usable = {id(card) for uses in _plays(game, before) for card in uses}
            steps.append(Step(passes_over=n - 1 in map(unused.get, usable)))
        if move == UNDO:
            lead_up.clear()
        elif run.board.progress > best:
            gain, best = run.board.progress - best, run.board.progress
            if move in (REDO, COLLECT) or game.uses(before, move):
                steps[-1] = steps[-1]._replace(gain=gain)
            for i in lead_up[-_LEAD_UP * gain :]:
                steps[i] = steps[i]._replace(rivals=1)
            lead_up.clear()
        if hidden and (fresh := hidden.intersection(map(id, game.face_up(run.board)))):
            unused |= dict.fromkeys(fresh, n)
            hidden -= fresh
    return steps


def _since(shown: int, n: int, moves: Sequence[tuple[str, tuple[str, ...]]]) -> int:
    """A peek is a move, an undo and the same move again. Its card counts as shown by the undo."""
    is_peek = shown and n == shown + 3 and moves[shown][0] == UNDO
    return shown + 1 if is_peek and moves[shown + 1] == moves[shown - 1] else shown


def _plays(game: Game[Any, Any], board: Board) -> Iterator[Iterable[str]]:
    return (game.uses(board, move) for move in board.legal_moves())


def _rivals(game: Game[Any, Any], board: Board) -> int:
    return len({id(card) for uses in _plays(game, board) for card in islice(uses, 1)})
