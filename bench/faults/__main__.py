"""Plays races on three servers while it breaks them, then checks that nothing was lost.

The seed fixes the mix of races and the dice of players and faults; timing is the machine's.
Exits with 1 if anything is found.
"""

import gc

import click

from bench.faults.run import AT_ONCE, fault_run
from bench.faults.verdict import conclude, listed
from samedeal_server.cli.worker import run_fast


@click.command(help=__doc__)
@click.option("--seed", default=1, show_default=True)
@click.option("--races", default=1000, type=click.IntRange(min=10), show_default=True)
@click.option("--at-once", default=AT_ONCE, type=click.IntRange(min=10), show_default=True)
@click.option("--gap", type=click.IntRange(min=10), help="Moves between two process faults.")
@click.option("--sabotage", is_flag=True, help="Acknowledge moves before they are committed.")
def main(seed: int, races: int, at_once: int, gap: int | None, sabotage: bool) -> None:
    gc.set_threshold(100_000)  # or collections take two fifths of the players' process

    async def run() -> None:
        report = await fault_run(seed, races, sabotage, at_once, gap)
        click.echo(f"{report.races.total():,} races: {listed(report.races)}")
        click.echo(f"Games: {listed(report.games)}")
        click.echo(f"Programme: {listed(report.played)}")
        click.echo(f"{report.moves:,} acknowledged moves, {report.spectators:,} spectators")
        click.echo(f"Faults: {listed(report.injected)}")
        conclude(report.findings + report.trouble, "Nothing was lost or counted twice.")

    run_fast(run())


if __name__ == "__main__":
    main()
