"""Measures the solver: its wins and speed, hints, difficulty labels and bots.

Prints the tables of bench/solver.md. Times are CPU time, so other work on the machine matters
little. Exits with 1 if a full run misses a target.
"""

import json
import resource
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from itertools import count, islice
from math import inf
from pathlib import Path
from statistics import mean, median
from typing import Any, NamedTuple, TypeVar, get_args

import click

from samedeal_protocol.races import BotLevel, Difficulty
from samedeal_server.games import VARIANTS, Board, Variant, board_from_deal, board_from_seed
from samedeal_server.race.run import Run
from samedeal_server.solver import Turn, assess, bot_plan, solve
from samedeal_server.solver.hints import hint_for

T = TypeVar("T")
Rows = Iterator[dict[str, object]]

DEALS = 200
SEARCHED_DEALS = {"freecell": 2000, "spider-1": 100, "spider-2": 100, "spider-4": 100}
HINTED_DEALS = {"tripeaks": 1000, "triple-yukon": 1000}
QUICK_DEALS = 2
# Targets: the share of deals that the search wins and its median seconds; the share that hints win.
SEARCH_TARGETS = {
    "triple-yukon": (0.98, 0.1),
    "klondike": (0.90, 0.05),
    "klondike-3": (0.80, 0.05),
    "freecell": (1, 0.05),
    "spider-1": (0.98, 0.3),
    "spider-2": (0.95, 0.5),
    "spider-4": (0.50, 4.0),
}
DECIDED_TARGETS = {"klondike": 0.95, "klondike-3": 0.95, "yukon": 0.9}  # won or proven lost
PUBLISHED_TARGET = (990 / 998, 0.05)  # of the deals in a file that are published as winnable
HINT_TARGETS = {"tripeaks": 0.5}
LOST_SEEDS = {"freecell": [11982]}  # known to be unwinnable
FREECELL_SOLVER = "freecell-solver-range-parallel-solve"  # fc-solve, over a range of games
FREECELL_SOLVER_PRESET = "looking-glass"  # it is far slower with none
LEVELS: tuple[BotLevel, ...] = get_args(BotLevel)


class Result(NamedTuple):
    """A bot's race, as the standings see it."""

    progress: int
    ms: int

    def beats(self, other: "Result") -> bool:
        return (self.progress, -self.ms) > (other.progress, -other.ms)


def search(game: Variant, sample: int | None, missed: list[str]) -> Rows:
    deals = seeds(sample or SEARCHED_DEALS.get(game.name, DEALS))
    verdicts, times = searched([game.board(seed) for seed in deals])
    least, seconds = SEARCH_TARGETS.get(game.name, (0, inf))
    if verdicts.count(True) < least * len(deals) or median(times) > seconds:
        missed.append(f"{game.title}: {least:.0%} won, with a median under {ms(seconds)}")
    decided = DECIDED_TARGETS.get(game.name, 0)
    if len(deals) - verdicts.count(None) < decided * len(deals):
        missed.append(f"{game.title}: {decided:.0%} decided")
    for seed in () if sample else LOST_SEEDS.get(game.name, ()):
        if solve(game.board(seed)).winnable is not False:
            missed.append(f"{game.title}: deal {seed} is proven lost")
    yield {"deals": f"{len(deals):,}", "won": share(verdicts.count(True), len(deals))} | rest(
        verdicts, times
    )


def published(path: Path, sample: int | None, missed: list[str]) -> Rows:
    deals = [json.loads(line) for line in path.read_text().splitlines()][:sample]
    verdicts, times = searched([board_from_deal(deal) for deal in deals])
    theirs = [deal["winnable"] for deal in deals]
    against = sum(ours not in (None, said) for ours, said in zip(verdicts, theirs, strict=True))
    won, (least, seconds) = verdicts.count(True), PUBLISHED_TARGET
    if against or won < round(least * sum(theirs)) or median(times) > seconds:
        missed.append(f"{path.name}: {least:.1%} won, under {ms(seconds)}, and no verdict against")
    yield {
        "file": path.name,
        "won": f"{won:,} of {sum(theirs):,}",
        "against the published": against,
    } | rest(verdicts, times)


def beside_freecell_solver(sample: int | None) -> Rows:
    """Both solvers on the same games, each in one process."""
    if not (program := shutil.which(FREECELL_SOLVER)):
        raise click.ClickException(f"{FREECELL_SOLVER} is missing: install freecell-solver-bin")
    games = seeds(sample or SEARCHED_DEALS["freecell"])
    verdicts, times = searched([board_from_seed("freecell", game) for game in games])
    before = children_cpu()
    # It takes the first game, the last, and how often to report, and names those it does not win.
    command = [program, *map(str, (games[0], games[-1], len(games))), "-l", FREECELL_SOLVER_PRESET]
    said = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    not_won = said.count("Unsolved Board") + said.count("Intractable Board")
    for solver, won, seconds in (
        ("Samedeal", verdicts.count(True), sum(times)),
        ("Freecell Solver", len(games) - not_won, children_cpu() - before),
    ):
        yield {"solver": solver, "won": f"{won:,} of {len(games):,}", "CPU": f"{seconds:.1f} s"}


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def searched(boards: list[Board]) -> tuple[list[bool | None], list[float]]:
    """The verdict and the time for each board, with every winning line played through."""
    solutions, times = zip(*(timed(solve, board) for board in boards), strict=True)
    for board, solution in zip(boards, solutions, strict=True):
        if solution.winnable and not wins(board, solution.moves):
            raise click.ClickException(f"a line does not win {board}")
    return [solution.winnable for solution in solutions], list(times)


def rest(verdicts: list[bool | None], times: list[float]) -> dict[str, object]:
    return {
        "unwinnable": verdicts.count(False),
        "undecided": verdicts.count(None),
        "median": ms(median(times)),
        "slowest": ms(max(times)),
    }


def hints(game: Variant, sample: int | None, missed: list[str]) -> Rows:
    deals = seeds(sample or HINTED_DEALS.get(game.name, DEALS // 2))
    won, times = 0, []
    for seed in deals:
        run = Run(board_from_seed(game.name, seed))
        while not run.board.won:
            move, seconds = timed(hint_for, game, run)
            times.append(seconds)
            if move is None:
                break
            run = run.step(move)
        won += run.board.won
    if won < (least := HINT_TARGETS.get(game.name, 0)) * len(deals):
        missed.append(f"{game.title}: hints alone win {least:.0%} of the deals")
    yield {
        "deals": f"{len(deals):,}",
        "won": share(won, len(deals)),
        "median hint": ms(median(times)),
        "slowest": ms(max(times)),
    }


def labels(game: Variant, sample: int | None, missed: list[str]) -> Rows:
    deals = seeds(sample or DEALS)
    found, times = zip(*(timed(assess, game.name, seed, quick=True) for seed in deals), strict=True)
    labelled = {
        seed: one.difficulty for seed, one in zip(deals, found, strict=True) if one.winnable
    }
    row: dict[str, object] = {"kept": share(len(labelled), len(deals))}
    for difficulty in get_args(Difficulty):
        chosen = [seed for seed in labelled if labelled[seed] == difficulty]
        # A check on the label by other games than those that gave it.
        plans = {seed: bot_plan(game.name, seed, "regular", "check", undo=False) for seed in chosen}
        won = sum(race(game, seed, plan).progress == game.goal for seed, plan in plans.items())
        row[difficulty] = f"{share(len(chosen), len(labelled))} ({share(won, len(chosen))})"
    yield {**row, "mean": ms(mean(times)), "slowest": ms(max(times))}


def bots(game: Variant, sample: int | None, missed: list[str]) -> Rows:
    winnable = (seed for seed in count(1) if solve(board_from_seed(game.name, seed)).winnable)
    deals = list(islice(winnable, sample or DEALS))
    below: list[Result] = []
    for level in LEVELS:
        planned = [timed(bot_plan, game.name, seed, level, f"race {seed}") for seed in deals]
        results = [race(game, seed, plan) for seed, (plan, _) in zip(deals, planned, strict=True)]
        times = [result.ms for result in results if result.progress == game.goal]
        ahead = sum(map(Result.beats, results, below))
        if below and ahead <= len(deals) / 2:
            missed.append(f"{game.title}: the {level} bot beats the level below")
        yield {
            "level": level,
            "clears": share(len(times), len(deals)),
            "median time": clock(median(times)) if times else "-",
            "beats the level below": share(ahead, len(below)),
            "median CPU": ms(median(seconds for _, seconds in planned)),
            "most CPU": ms(max(seconds for _, seconds in planned)),
        }
        below = results


def race(game: Variant, seed: int, plan: list[Turn]) -> Result:
    """Play a plan through the rules, up to the game's time limit."""
    run, now, best = Run(board_from_seed(game.name, seed)), 0, Result(0, 0)
    for think_ms, move in plan:
        now += think_ms
        if now > game.time_limit_ms:
            break
        run = run.step(move, run.stands_for(move))
        if run.board.progress > best.progress:
            best = Result(run.board.progress, now)
    return best


def wins(board: Board, moves: tuple[str, ...]) -> bool:
    for move in moves:
        board = board.play(move)
    return board.won


def seeds(deals: int) -> range:
    return range(1, deals + 1)


def timed(work: Callable[..., T], *args: Any, **options: Any) -> tuple[T, float]:
    start = time.process_time()
    return work(*args, **options), time.process_time() - start


def share(part: int, whole: int) -> str:
    return f"{part / whole:.1%}" if whole else "-"


def ms(seconds: float) -> str:
    return f"{seconds * 1000:,.{2 if seconds < 0.001 else 1 if seconds < 0.01 else 0}f} ms"


def clock(milliseconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(milliseconds / 1000), 60))


PARTS = {"search": search, "hints": hints, "labels": labels, "bots": bots}


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--game", "games", multiple=True, type=click.Choice(list(VARIANTS)))
@click.option(
    "--published",
    "files",
    multiple=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Also solve this file of deals, each with a published `winnable`.",
)
@click.option("--fc-solve", is_flag=True, help="Also solve FreeCell beside Freecell Solver.")
@click.option("--deals", type=click.IntRange(1), help="So many of each game, and no targets.")
@click.option("--quick", is_flag=True, help="Two deals a game: shows only that it runs.")
def main(
    parts: tuple[str, ...],
    games: tuple[str, ...],
    files: tuple[Path, ...],
    fc_solve: bool,
    deals: int | None,
    quick: bool,
) -> None:
    missed: list[str] = []
    sample = QUICK_DEALS if quick else deals
    for part in parts or (() if files or fc_solve else PARTS):
        rows = (
            {"game": VARIANTS[name].title, **row}
            for name in games or VARIANTS
            for row in PARTS[part](VARIANTS[name], sample, missed)
        )
        print_table(part, rows)
    if files:
        print_table("published", (row for path in files for row in published(path, sample, missed)))
    if fc_solve:
        print_table("beside Freecell Solver", beside_freecell_solver(sample))
    if missed and not sample:
        raise click.ClickException("missed: " + "; ".join(missed))


def print_table(title: str, rows: Rows) -> None:
    click.echo(f"\n## {title}\n")
    for number, row in enumerate(rows):
        if not number:
            click.echo(f"| {' | '.join(row)} |\n|{'---|' * len(row)}")
        click.echo(f"| {' | '.join(map(str, row.values()))} |")


if __name__ == "__main__":
    main()
