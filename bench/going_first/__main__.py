"""Measures going first through a real server, with its clock set."""

from datetime import timedelta

import click

from bench.going_first.cost import pairing_seconds
from bench.going_first.simulation import simulate
from samedeal_server.cli.worker import run_fast


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.option("--seed", default=1, show_default=True)
@click.option("--days", default=7, type=click.IntRange(min=1), show_default=True)
@click.option("--visitors", default=100, type=click.IntRange(min=1), help="A day; 100 by default.")
@click.option("--live-only", is_flag=True, help="Nobody goes first.")
def week(seed: int, days: int, visitors: int, live_only: bool) -> None:
    """How many quick matches have a person as the rival, and how soon the result comes."""

    async def run() -> None:
        report = await simulate(seed, days, visitors, goes_first=not live_only)
        click.echo(f"{len(report.tries):,} quick matches, {report.share:.1%} against a person")
        for whose, only_first in (("all", False), ("those who went first", True)):
            if (ms := report.median_wait_ms(only_first)) is not None:
                click.echo(f"Median wait for a result, of {whose}: {timedelta(seconds=ms // 1000)}")

    run_fast(run())


@main.command()
@click.option("--seed", default=1, show_default=True)
def cost(seed: int) -> None:
    """What pairing costs among 100 waiting runs, and among 100,000."""

    async def run() -> None:
        few, many = [await pairing_seconds(seed, runs, pairings=500) for runs in (100, 100_000)]
        click.echo(f"{few * 1000:.2f} ms, then {many * 1000:.2f} ms: {many / few:.2f} times")

    run_fast(run())


if __name__ == "__main__":
    main()
