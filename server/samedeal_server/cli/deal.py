"""`samedeal deal`: the cards that a seed deals."""

import json
from collections.abc import Iterator

import click

from samedeal_server.cli.deal_arguments import game_and_seed
from samedeal_server.rules import TriPeaks, Yukon, board_from_seed, commitment, deal_from_seed
from samedeal_server.rules.tripeaks import BASE, COVERED_BY

_ROWS = (range(3), range(3, 9), range(9, 18), BASE)


@click.command()
@click.argument("words", nargs=-1, required=True, metavar="VARIANT SEED")
@click.option("--json", "as_json", is_flag=True, help="Print one line that `solve` can read.")
def deal(words: tuple[str, ...], as_json: bool) -> None:
    """Show every card of a deal.

    For example: samedeal deal triple-yukon 42
    """
    game, seed = game_and_seed(words)
    if as_json:
        click.echo(json.dumps(deal_from_seed(game.name, seed)))
        return
    board = board_from_seed(game.name, seed)
    click.echo(f"{game.title}, seed {seed}\nCommitment {commitment(game.name, seed)}\n")
    for line in _peaks(board) if isinstance(board, TriPeaks) else _piles(board):
        click.echo(line.rstrip())
    click.echo("\nCards in brackets are dealt face down.")


def _peaks(board: TriPeaks) -> Iterator[str]:
    for row in _ROWS:
        line = ""
        for slot in row:
            card = board.layout[slot]
            line = line.ljust(_column(slot)) + (f" {card}" if slot in BASE else f"[{card}]")
        yield line
    yield f"\nWaste: {board.waste}"
    yield f"Stock: [{' '.join(board.stock)}]"


def _column(slot: int) -> int:
    """A card sits midway between the two that cover it."""
    return 6 * BASE.index(slot) if slot in BASE else sum(map(_column, COVERED_BY[slot])) // 2


def _piles(board: Yukon) -> Iterator[str]:
    for number, (down, up) in enumerate(board.piles):
        hidden = [f"[{' '.join(down)}]"] if down else []
        yield " ".join([f"t{number}:".ljust(4), *hidden, *up])
