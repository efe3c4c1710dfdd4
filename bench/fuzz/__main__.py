"""Sends malformed and ill-timed frames, HTTP requests and replay files, beside an honest race.

The seed fixes every sender's dice; codes and timing are the servers'. Exits with 1 on a finding.
"""

import click

from bench.faults.verdict import conclude, listed
from bench.fuzz.paths import ROUTES
from bench.fuzz.run import fuzz_run
from samedeal_protocol.replies import REPLIES
from samedeal_server.cli.worker import run_fast


@click.command(help=__doc__)
@click.option("--seed", default=1, show_default=True)
@click.option("--frames", default=100_000, type=click.IntRange(min=100), show_default=True)
def main(seed: int, frames: int) -> None:
    async def run() -> None:
        notes = await fuzz_run(seed, frames)
        click.echo(f"Sent: {listed(notes.sent)}")
        click.echo(f"Replies: {listed(notes.replies)}")
        click.echo(f"Refusals: {listed(notes.refusals)}")
        click.echo(f"HTTP statuses: {listed(notes.statuses)}")
        kinds = REPLIES.json_schema()["discriminator"]["mapping"]
        unheard = [kind for kind in kinds if kind not in notes.replies]
        click.echo(f"Replies never heard: {', '.join(unheard) or 'none'}")
        unserved = [route for route in ROUTES if not notes.served[route]]
        click.echo(f"Routes only ever refused: {', '.join(unserved)}")
        click.echo(f"Replays: {listed(notes.verdicts)}")
        click.echo(f"Honest races beside it: {notes.bystanders}")
        conclude(notes.findings, "Nothing crashed, and every honest race was right.")

    run_fast(run())


if __name__ == "__main__":
    main()
