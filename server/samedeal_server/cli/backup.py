"""`samedeal backup` and `samedeal restore`."""

import asyncio
import shutil
import sys
import tempfile
from collections.abc import Callable, Coroutine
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
@click.argument("file", type=click.Path(dir_okay=False, readable=False, allow_dash=True))
@store_options
def backup(file: str, data_dir: Path, redis_url: str | None) -> None:
    """Save every player, race and leaderboard to FILE.

    FILE may be - for standard output. Servers may keep running. A backup holds secret seeds, so
    only you can read FILE.
    """
    is_piped, path = file == "-", Path(file)
    if not is_piped and path.exists() and not path.is_file():
        raise click.ClickException(
            f"A backup needs an ordinary file, and {file} is not one. For a pipe, give -."
        )
    require_store(data_dir, redis_url)

    async def save(to: Path) -> int:
        async with store_url(data_dir, redis_url) as url, open_link(url) as link:
            return await back_up(link, to)

    place = "standard output" if is_piped else file
    try:
        count = _pipe(save) if is_piped else asyncio.run(save(path.resolve()))
    except OSError as error:
        raise click.ClickException(f"Cannot write {place}: {error.strerror}.") from error
    except BackupError as error:
        raise click.ClickException(str(error)) from error
    click.echo(f"Saved {count:,} keys to {place}.", err=is_piped)


def _pipe(save: Callable[[Path], Coroutine[None, None, int]]) -> int:
    """Finish the backup first, so that a failure prints nothing and a slow reader does no harm."""
    try:
        with tempfile.TemporaryDirectory(prefix="samedeal-backup-") as folder:
            count = asyncio.run(save(path := Path(folder, "backup")))
            whole = path.open("rb")
    except OSError as error:
        place = f"a temporary copy in {tempfile.gettempdir()}"
        raise BackupError(f"Cannot write {place}: {error.strerror}. Set TMPDIR.") from error
    # Not sys.stdout's own buffer, which would report a failed write again at exit.
    with whole, open(sys.stdout.fileno(), "wb", closefd=False) as output:
        shutil.copyfileobj(whole, output)
    return count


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
