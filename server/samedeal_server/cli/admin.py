"""`samedeal admin`: an operator's dealings with players. Servers may keep running."""

from datetime import UTC, datetime
from pathlib import Path
from typing import BinaryIO

import click

from samedeal_protocol.codes import parse_code
from samedeal_protocol.moderation import Action, ActionKind
from samedeal_server.cli import announcing
from samedeal_server.cli.store_options import store_options
from samedeal_server.cli.with_store import with_store
from samedeal_server.config import Limits
from samedeal_server.fair_play import word_list
from samedeal_server.services.moderation import actions
from samedeal_server.services.people import names, players
from samedeal_server.store.store import Store


@click.group()
def admin() -> None:
    """Announce something, make moderators, deal with a player, or replace the word list.

    PLAYER is an id, or the link to a profile.
    """


admin.add_command(announcing.notice)
admin.add_command(announcing.stop)


@admin.command()
@click.argument("player")
@click.option("--retire", is_flag=True, help="Make them an ordinary player again.")
@store_options
def moderator(player: str, retire: bool, data_dir: Path, redis_url: str | None) -> None:
    """Make a player a moderator, whose page is at /moderation."""
    outcome = "is no longer a moderator" if retire else "is a moderator"
    _take(data_dir, redis_url, player, "retire" if retire else "appoint", outcome)


@admin.command()
@click.argument("player")
@click.argument("name", required=False)
@click.option("--free", is_flag=True, help="Let the player choose their own name again.")
@store_options
def rename(
    player: str, name: str | None, free: bool, data_dir: Path, redis_url: str | None
) -> None:
    """Give a player another name, wherever they are shown. They cannot change it."""
    if free == (name is not None):
        raise click.UsageError("Give either a NAME or --free.")
    outcome = "can choose a name" if free else "was renamed"
    _take(data_dir, redis_url, player, "free_name" if free else "rename", outcome, name=name)


@admin.command()
@click.argument("player")
@click.argument("code")
@store_options
def strike(player: str, code: str, data_dir: Path, redis_url: str | None) -> None:
    """Take a race out of a player's history, rating and leaderboards."""
    _take(data_dir, redis_url, player, "strike", "had that result struck", code=code)


@admin.command()
@click.argument("player")
@click.option("--lift", is_flag=True, help="End the ban, and put the player's results back.")
@store_options
def ban(player: str, lift: bool, data_dir: Path, redis_url: str | None) -> None:
    """Keep a player out of rankings, quick matches and public tournaments."""
    outcome = "is back on the boards" if lift else "is off the boards"
    _take(data_dir, redis_url, player, "lift_ban" if lift else "ban", outcome)


@admin.command()
@click.option("--limit", default=50, type=click.IntRange(1, 100_000), show_default=True)
@store_options
def log(limit: int, data_dir: Path, redis_url: str | None) -> None:
    """List what you and the moderators have done, newest first."""

    async def work(store: Store) -> None:
        for action in await store.actions.latest(0, limit):
            click.echo(_line(action))

    with_store(data_dir, redis_url, work)


@admin.command()
@click.argument("number", type=click.IntRange(1, 2**53))
@store_options
def undo(number: int, data_dir: Path, redis_url: str | None) -> None:
    """Reverse the action with that NUMBER in the log."""

    async def work(store: Store) -> None:
        click.echo(_line(await actions.undo(store, actions.OPERATOR, number)))

    with_store(data_dir, redis_url, work)


@admin.command()
@click.argument("file", type=click.File("rb"), required=False)
@click.option("--reset", is_flag=True, help="Go back to the list that comes with Samedeal.")
@store_options
def words(file: BinaryIO | None, reset: bool, data_dir: Path, redis_url: str | None) -> None:
    """Replace the list of words that hide a name from others. Without FILE, print it."""
    if file and reset:
        raise click.UsageError("Give either a FILE or --reset.")

    async def work(store: Store) -> None:
        if file or reset:
            entries = word_list.read(file.read()) if file else None
            await store.word_list.replace(entries)
            await store.player_news.announce_everyone()
            click.echo(f"Entries in the word list: {len(store.word_list.entries):,}.")
        else:
            click.echo("\n".join(store.word_list.entries))

    with_store(data_dir, redis_url, work)


def _take(
    data_dir: Path,
    redis_url: str | None,
    player: str,
    kind: ActionKind,
    outcome: str,
    name: str | None = None,
    code: str | None = None,
) -> None:
    async def work(store: Store) -> None:
        account = await players.find(store, player)
        await actions.take(
            store,
            actions.OPERATOR,
            kind,
            account,
            name=None if name is None else names.read_name(name, Limits().max_name_length),
            code=None if code is None else parse_code(code),
        )
        click.echo(f"{account.name} ({account.id}) {outcome}.")

    with_store(data_dir, redis_url, work)


def _line(action: Action) -> str:
    parts = (
        str(action.id),
        f"{datetime.fromtimestamp(action.at / 1000, UTC):%Y-%m-%d %H:%M}",
        f"{action.by or 'operator'}: {action.kind} {action.player}",
        action.code or action.variant,
        f"{action.before!r} to {action.after!r}" if action.kind == "rename" else None,
        action.note,
        None if action.undone_by is None else f"(undone by {action.undone_by or 'operator'})",
    )
    return "  ".join(filter(None, parts))
