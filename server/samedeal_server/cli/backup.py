"""`samedeal backup` and `samedeal restore`."""

import asyncio
import shutil
import tempfile
from pathlib import Path
from typing import BinaryIO

import click

from samedeal_server.cli.store_options import (
    accept_data_loss_option,
    require_store,
    store_options,
    store_url,
)
from samedeal_server.store.backup import BackupError, back_up, check, restore_from
from samedeal_server.store.redis.link import open_link


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, readable=False, path_type=Path))
@store_options
def backup(file: Path, data_dir: Path, redis_url: str | None) -> None:
    """Save every player, race and leaderboard to FILE.

    Servers may keep running. FILE holds secret seeds, so only you can read it.
    """
    if str(file) == "-" or (file.exists() and not file.is_file()):
        raise click.ClickException(f"A backup needs an ordinary file, and {file} is not one.")
    require_store(data_dir, redis_url)

    async def run() -> int:
        async with store_url(data_dir, redis_url) as url, open_link(url) as link:
            return await back_up(link, file.resolve())

    try:
        count = asyncio.run(run())
    except OSError as error:
        raise click.ClickException(f"Cannot write {file}: {error.strerror}.") from error
    except BackupError as error:
        raise click.ClickException(str(error)) from error
    click.echo(f"Saved {count:,} keys to {file}.")


@click.command()
@click.argument("file", type=click.File("rb"))
@store_options
@accept_data_loss_option
def restore(file: BinaryIO, data_dir: Path, redis_url: str | None, accept_data_loss: bool) -> None:
    """Fill an empty store from the backup in FILE.

    FILE may be - for standard input. All of it is checked before anything is written.
    """

    async def run(copy: BinaryIO) -> None:
        store = store_url(data_dir, redis_url, must_be_durable=not accept_data_loss)
        async with store as url, open_link(url) as link:
            await restore_from(link, copy)

    try:
        # A copy can be read twice even from a pipe, and cannot change once it has been checked.
        with tempfile.TemporaryFile() as copy:
            shutil.copyfileobj(file, copy)
            count = check(copy)
            asyncio.run(run(copy))
    except (BackupError, OSError) as error:
        raise click.ClickException(f"Nothing was restored. {error}") from error
    click.echo(f"Restored {count:,} keys.")
