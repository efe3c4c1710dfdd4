"""`samedeal solve`: whether deals can be won, and how."""

import json
import sys
import time
from pathlib import Path

import click

from samedeal_server import solver
from samedeal_server.cli.deal_arguments import game_and_seed, names_a_game
from samedeal_server.cli.deal_file import read_deals
from samedeal_server.games import Board, board_from_seed, game_of

_VERDICTS = {True: "winnable", False: "unwinnable", None: "undecided"}
_QUIET_SECONDS = 2.0


@click.command()
@click.argument("words", nargs=-1, required=True, metavar="FILE | VARIANT SEED")
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each deal.")
@click.option(
    "--budget",
    type=click.IntRange(1),
    metavar="N",
    help="Positions to search before a deal is left undecided. Each game has its own default.",
)
def solve(words: tuple[str, ...], as_json: bool, budget: int | None) -> None:
    """Find whether deals can be won, and how.

    FILE has a deal on each line, as `samedeal deal --json` prints it; - is standard input.
    It may instead hold one FreeCell board: a pile a line, or in rows as deals are published.
    If any line is wrong, each wrong one is named and nothing is solved.
    """
    boards = _boards(words)
    progress = _Progress(len(boards))
    verdicts = []
    for label, board in boards.items():
        solution = solver.solve(board, budget, progress.searched)
        verdicts.append(solution.winnable)
        click.echo(_as_json(solution) if as_json else f"{label}: {_as_text(board, solution)}")
        progress.solved()
    if len(boards) > 1:
        counts = (f"{verdicts.count(verdict):,} {word}" for verdict, word in _VERDICTS.items())
        click.echo(f"{len(boards):,} deals: {', '.join(counts)}", err=True)


class _Progress:
    """A line on standard error every few seconds, so quick work says nothing."""

    def __init__(self, total: int) -> None:
        self._total, self._done = total, 0
        self._last = time.monotonic()

    def solved(self) -> None:
        self._done += 1
        self._say(f"{self._done:,} of {self._total:,} deals done")

    def searched(self, nodes: int) -> None:
        self._say(f"deal {self._done + 1:,} of {self._total:,}: {nodes:,} positions searched")

    def _say(self, news: str) -> None:
        if (now := time.monotonic()) - self._last >= _QUIET_SECONDS:
            self._last = now
            click.echo(news, err=True)


def _boards(words: tuple[str, ...]) -> dict[str, Board]:
    first = words[0]
    if len(words) == 1 and (Path(first).exists() or not names_a_game(first)):
        return _boards_in(first)
    if Path(first).is_file() and not names_a_game(first):
        raise click.UsageError("Give one file, or a game and a seed.")
    game, seed = game_and_seed(words)
    return {f"{game.title}, seed {seed}": board_from_seed(game.name, seed)}


def _boards_in(path: str) -> dict[str, Board]:
    name = "standard input" if path == "-" else click.format_filename(path)
    try:
        content = sys.stdin.buffer.read() if path == "-" else Path(path).read_bytes()
    except OSError as error:
        raise click.ClickException(f"cannot read {name}: {error.strerror}") from None
    boards, faults = read_deals(content)
    for place, fault in faults.items():
        click.echo(f"{name}, {place}: {fault}", err=True)
    if faults:
        count = f"{len(faults):,} of {len(faults) + len(boards):,}"
        raise click.ClickException(f"nothing was solved; wrong: {count}")
    if not boards:
        raise click.ClickException(f"{name} has no deals")
    return boards


def _as_json(solution: solver.Solution) -> str:
    fields = solution._asdict()
    if solution.max_cleared is None:
        del fields["max_cleared"]
    return json.dumps(fields)


def _as_text(board: Board, solution: solver.Solution) -> str:
    verdict, moves = _VERDICTS[solution.winnable], " ".join(solution.moves)
    if solution.winnable:
        return f"{verdict} in {len(solution.moves)} moves: {moves}"
    if solution.winnable is None:
        return f"{verdict}; a larger --budget may settle it"
    if solution.max_cleared is None:
        return verdict
    goal = game_of(board).goal
    return f"{verdict}; at most {solution.max_cleared} of {goal} cards clear: {moves}"
