"""`samedeal admin`: an operator's dealings with players. Servers may keep running."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

import click

from samedeal_protocol.codes import parse_code
from samedeal_protocol.errors import Refusal
from samedeal_server.cli.store_options import store_options, store_url
from samedeal_server.config import Limits
from samedeal_server.services.people import moderation, players
from samedeal_server.store.store import Store, open_store


@click.group()
def admin() -> None:
    """Rename a player, strike a result, or ban a player from the boards.

    PLAYER is an id, or the link to a profile.
    """


@admin.command()
@click.argument("player")
@click.argument("name")
@store_options
def rename(player: str, name: str, data_dir: Path, redis_url: str | None) -> None:
    """Give a player another name, on every board and replay."""
    act = partial(players.rename, text=name, most=Limits().max_name_length)
    _do(data_dir, redis_url, player, act, "was renamed")


@admin.command()
@click.argument("player")
@click.argument("code")
@store_options
def strike(player: str, code: str, data_dir: Path, redis_url: str | None) -> None:
    """Take a race out of a player's history, rating and leaderboards."""

    async def act(store: Store, id: str) -> None:
        await moderation.strike(store, id, parse_code(code))

    _do(data_dir, redis_url, player, act, "had that result struck")


@admin.command()
@click.argument("player")
@click.option("--lift", is_flag=True, help="End the ban, and put the player's results back.")
@store_options
def ban(player: str, lift: bool, data_dir: Path, redis_url: str | None) -> None:
    """Keep a player off all leaderboards and ladders. They can still play."""
    outcome = "is back on the boards" if lift else "is off the boards"
    _do(data_dir, redis_url, player, partial(moderation.set_banned, banned=not lift), outcome)


def _do(
    data_dir: Path,
    redis_url: str | None,
    player: str,
    act: Callable[[Store, str], Awaitable[object]],
    outcome: str,
) -> None:
    async def run() -> None:
        async with store_url(data_dir, redis_url) as url, open_store(url) as store:
            account = await players.find(store, player)
            await act(store, account.id)
            click.echo(f"{account.name} ({account.id}) {outcome}.")

    try:
        asyncio.run(run())
    except Refusal as refusal:
        raise click.ClickException(refusal.message) from None
