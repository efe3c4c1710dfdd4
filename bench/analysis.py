"""Measures the analysis on games that the beginner bot lost, and checks what it says.

The deals are those that a server would pick, from seed 1 up. Every line is played under the rules,
and the position after every blamed move is searched again with ten times the budget. Times are
CPU time. Exits with 1 if a check fails, or if a full run misses a target.
"""

import time
from collections.abc import Iterator
from itertools import count, islice
from statistics import median
from typing import NamedTuple

import click

from bench.solver import print_table
from samedeal_server.games import VARIANTS, Board, IllegalMove, Variant
from samedeal_server.race.run import Run
from samedeal_server.solver import Analysis, analyse, bot_plan, solve
from samedeal_server.solver.steps import Steps, run_after

GAMES = 50
# Targets: the share of certain answers, a one-deck game's median seconds, and any game's most.
CERTAIN = {
    "freecell": 0.9,
    "pyramid": 0.9,
    "tripeaks": 0.9,
    "klondike": 0.75,
    "klondike-3": 0.75,
    "yukon": 0.6,
}
MEDIAN_SECONDS, MOST_SECONDS = 2, 15


class Measured(NamedTuple):
    found: Analysis
    seconds: float
    faults: list[str]

    @property
    def is_open(self) -> bool:
        """Whether the game could still be won where the bot stopped."""
        return any(line.origin == "stop" for line in self.found.lines)


def lost_games(game: Variant) -> Iterator[tuple[int, Steps]]:
    for seed in count(1):
        run, steps = Run(game.board(seed)), []
        if not solve(run.board, game.game.strategy().budgets(run.board).quick).winnable:
            continue
        for _, move in bot_plan(game, seed, "beginner", "analysis"):
            steps.append((move, run.stands_for(move)))
            run = run.step(*steps[-1])
        if not run.board.won:
            yield seed, steps


def measure(game: Variant, seed: int, steps: Steps) -> Measured:
    start = time.process_time()
    found = analyse(game, seed, steps)
    seconds = time.process_time() - start
    return Measured(found, seconds, [*faults_of(game, seed, steps, found)])


def faults_of(game: Variant, seed: int, steps: Steps, found: Analysis) -> Iterator[str]:
    def after(n: int | None) -> Board:
        return run_after(game, seed, steps[:n]).board

    origins = {"start": 0, "stop": len(steps), "last_winnable": found.last_winnable}
    for line in found.lines:
        if not wins(after(origins[line.origin]), [step.move for step in line.steps]):
            yield f"{game.title} {seed}: the line from {line.origin} does not win"
    if found.lost_at:
        board = after(found.lost_at)
        if solve(board, 10 * game.game.strategy().budgets(board).full).winnable:
            yield f"{game.title} {seed}: move {found.lost_at} is wrongly blamed"


def wins(board: Board, moves: list[str]) -> bool:
    try:
        for move in moves:
            board = board.play(move)
    except IllegalMove:
        return False
    return board.won


def summary(game: Variant, games: list[Measured], missed: list[str]) -> dict[str, object]:
    blamed = [each.found.foreseeable for each in games if each.found.lost_at]
    still_open, times = sum(each.is_open for each in games), [each.seconds for each in games]
    certain, least = (len(blamed) + still_open) / len(games), CERTAIN.get(game.name, 0)
    if certain < least:
        missed.append(f"{game.title}: {least:.0%} certain")
    if len(game.game.pack) == 52 and median(times) > MEDIAN_SECONDS:
        missed.append(f"{game.title}: a median of {MEDIAN_SECONDS} s")
    if max(times) > MOST_SECONDS:
        missed.append(f"{game.title}: {MOST_SECONDS} s at most")
    return {
        "game": game.title,
        "games": len(games),
        "still winnable": still_open,
        "proven lost": len(blamed),
        "mistakes": blamed.count(True),
        "bad luck": blamed.count(False),
        "certain": f"{certain:.0%}",
        "failed checks": sum(len(each.faults) for each in games),
        "median": f"{median(times):.2f} s",
        "slowest": f"{max(times):.2f} s",
    }


@click.command(help=__doc__)
@click.option("--game", "names", multiple=True, type=click.Choice([*VARIANTS]), help="Only this.")
@click.option("--games", type=click.IntRange(1), default=GAMES, help="Lost games of each.")
def main(names: tuple[str, ...], games: int) -> None:
    faults: list[str] = []
    missed: list[str] = []

    def row(game: Variant) -> dict[str, object]:
        measured = [measure(game, *lost) for lost in islice(lost_games(game), games)]
        faults.extend(fault for each in measured for fault in each.faults)
        return summary(game, measured, missed)

    print_table("analysis", (row(VARIANTS[name]) for name in names or VARIANTS))
    if games >= GAMES:
        faults += [f"missed {target}" for target in missed]
    if faults:
        raise click.ClickException("; ".join(faults))


if __name__ == "__main__":
    main()
