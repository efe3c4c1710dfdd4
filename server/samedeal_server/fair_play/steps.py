"""What each move of a run needed its player to have seen. Times play no part here."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from samedeal_server.games import Board, Variant
from samedeal_server.race.run import COLLECT, REDO, UNDO, Run


class Step(NamedTuple):
    # The move whose answer first showed the card, if this is the card's first use; or else 0.
    picked: int = 0
    onto: int = 0
    is_choice: bool = False  # it leads somewhere new, and is no draw or foundation move
    passes_over: bool = False  # a draw, though the card that had just been shown could be used
    best: int = 0  # the most progress so far


class _Dealt(str):
    """One card of the pack. It equals its twins, but is an object of its own."""

    __slots__ = ()


def steps_of(
    variant: Variant, seed: int, moves: Iterable[tuple[str, tuple[str, ...]]]
) -> Iterator[Step]:
    game = variant.game
    pack = [*map(_Dealt, variant.cards(seed))]
    run = Run(game.board(pack))
    hidden = set(map(id, pack)).difference(map(id, game.face_up(run.board)))
    unused: dict[int, int] = {}  # for a card that a move has shown: that move
    reached: set[Board] = {run.board}
    best = 0
    for move, played in moves:
        before, run = run.board, run.step(move, played)
        best = max(best, run.board.progress)
        if move in (UNDO, REDO, COLLECT):
            yield Step(best=best)
        elif cards := game.uses(before, move):
            picked, onto, *_ = (*(unused.pop(id(card), 0) for card in cards), 0)
            is_choice = not (before.goes_home(move) or run.board in reached)
            yield Step(picked, onto, is_choice, best=best)
        else:
            usable = (card for other in before.legal_moves() for card in game.uses(before, other))
            yield Step(passes_over=run.n - 1 in (unused.get(id(c)) for c in usable), best=best)
        reached.add(run.board)
        if hidden:
            shown = hidden.intersection(map(id, game.face_up(run.board)))
            unused |= dict.fromkeys(shown, run.n)
            hidden -= shown
