"""`samedeal deal`: the cards that a seed deals."""

import json

import click

from samedeal_server.cli.deal_arguments import game_and_seed
from samedeal_server.games import commitment, deal_from_seed


@click.command()
@click.argument("words", nargs=-1, required=True, metavar="VARIANT SEED")
@click.option("--json", "as_json", is_flag=True, help="Print one line that `solve` can read.")
def deal(words: tuple[str, ...], as_json: bool) -> None:
    """Show every card of a deal.

    For example: samedeal deal triple-yukon 42
    """
    variant, seed = game_and_seed(words)
    if as_json:
        click.echo(json.dumps(deal_from_seed(variant.name, seed)))
        return
    click.echo(f"{variant.title}, seed {seed}\nCommitment {commitment(variant.name, seed)}\n")
    for line in variant.game.printed(variant.board(seed)):
        click.echo(line.rstrip())
    click.echo("\nCards in brackets are dealt face down.")
