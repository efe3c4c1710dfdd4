"""Makes a search's winning line fit to be shown, without its needless back-and-forth."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, Literal, NamedTuple

from samedeal_protocol.boards import Change, Step
from samedeal_protocol.races import Line
from samedeal_server.games import Board, game_of
from samedeal_server.games.cards import Card
from samedeal_server.games.game import Game

_REACH = 30  # how many moves apart two moves of a card may be, to be made into one
_DRAWS_REACH = 80  # how far a move may be brought forward, to save going round the stock
_LONGEST_ROUND = 25  # draws


class _Move(NamedTuple):
    text: str
    cards: tuple[Card, ...]  # the one that it picks, then any that it goes onto
    goes_home: bool
    after: Board


def drawn(
    origin: Literal["start", "stop", "last_winnable"], board: Board, moves: Sequence[str]
) -> Line:
    """Moves, ready for a client to draw."""
    game = game_of(board)
    opening, steps = game.view(board), []
    for move in moves:
        before, board = board, board.play(move)
        change = Change.model_validate(game.change(before, board))
        steps.append(Step(move=move, change=change, progress=board.progress))
    return Line(origin=origin, board=opening, steps=steps)


def shortened(start: Board, moves: Sequence[str]) -> tuple[str, ...]:
    """Moves that end in the same position: with no circles, no card moved twice where once or
    not at all would do, and no card passed in the stock only to be fetched in the next round.
    """
    game, line = game_of(start), list[_Move]()
    for text in moves:
        line.append(_made(game, line[-1].after if line else start, text))
    line = _without_circles(start, line)
    # From the end, so that a detour inside another goes first.
    for first in reversed(range(len(line))):
        board = line[first - 1].after if first else start
        while shortcut := _shortcut(game, board, line[first : first + _REACH]):
            line[first : first + shortcut[0]] = shortcut[1]
    first, board = 0, start
    while first < len(line):
        if shortcut := _fewer_draws(game, board, line[first : first + _DRAWS_REACH]):
            line[first : first + shortcut[0]] = shortcut[1]
        first, board = first + 1, line[first].after
    return tuple(move.text for move in _without_circles(start, line))


def _made(game: Game[Any, Any], board: Board, text: str) -> _Move:
    return _Move(text, game.uses(board, text), board.goes_home(text), board.play(text))


def _without_circles(start: Board, line: list[_Move]) -> list[_Move]:
    last_visit = {start: 0} | {move.after: played for played, move in enumerate(line, 1)}
    kept, played = [], last_visit[start]
    while played < len(line):
        kept.append(line[played])
        played = last_visit[line[played].after]
    return kept


def _shortcut(
    game: Game[Any, Any], board: Board, line: list[_Move]
) -> tuple[int, list[_Move]] | None:
    """How many of the line's first moves can be replaced by fewer, and those fewer."""
    picked = line[0].cards[:1] if line else ()
    again = next((n for n in range(1, len(line)) if line[n].cards[:1] == picked), None)
    if not picked or again is None:
        return None
    between, last = line[1:again], line[again]
    # The card stays where it is, and goes straight to its place later, if it has to move at all.
    if (late := _replayed(game, board, between)) is not None:
        waited = late[-1].after if late else board
        if waited == last.after:
            return again + 1, late
        for direct in _alike(game, waited, last):
            if direct.after == last.after:
                return again + 1, [*late, direct]
    # Or it goes there at once.
    for direct in _alike(game, board, last):
        early = _replayed(game, direct.after, between)
        if early and early[-1].after == last.after:
            return again + 1, [direct, *early]
    return None


def _fewer_draws(
    game: Game[Any, Any], board: Board, line: list[_Move]
) -> tuple[int, list[_Move]] | None:
    """The same, for a line that begins by drawing past a card which it comes back for."""
    if line[0].cards:
        return None
    offered = {game.uses(board, text) for text in board.legal_moves()}
    fetches = [n for n in range(1, len(line)) if line[n].cards and not line[n - 1].cards]
    # After the next card that is fetched, the stock lies as it would have.
    for fetch, end in pairwise(fetches):
        if line[fetch].cards in offered:
            rest = (move for n, move in enumerate(line[: end + 1]) if move.cards and n != fetch)
            sooner = _replayed(game, board, [line[fetch], *rest], line[0].text)
            if sooner and len(sooner) <= end and sooner[-1].after == line[end].after:
                return end + 1, sooner
    return None


def _replayed(
    game: Game[Any, Any], board: Board, line: list[_Move], draw: str | None = None
) -> list[_Move] | None:
    """The same cards' moves from another board, each after any `draw`s that it needs."""
    replayed = []
    for move in line:
        draws = 0
        while (made := next(_alike(game, board, move), None)) is None:
            if not draw or draws == _LONGEST_ROUND or draw not in board.legal_moves():
                return None
            replayed.append(_made(game, board, draw))
            board, draws = replayed[-1].after, draws + 1
        replayed.append(made)
        board = made.after
    return replayed


def _alike(game: Game[Any, Any], board: Board, move: _Move) -> Iterator[_Move]:
    """The legal moves that do with the same cards what `move` did, the same text first."""
    for text in sorted(board.legal_moves(), key=move.text.__ne__):
        if (game.uses(board, text), board.goes_home(text)) == (move.cards, move.goes_home):
            yield _made(game, board, text)
