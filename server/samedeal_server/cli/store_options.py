"""The flags that say where the data is, for every command that needs the store."""

import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TypeVar

import click
import platformdirs

from samedeal_server.store.errors import StoreError

Command = TypeVar("Command", bound=Callable[..., object])


def store_options(command: Command) -> Command:
    """Give a command the parameters `data_dir: Path` and `redis_url: str | None`."""
    data_dir = click.option(
        "--data-dir",
        type=click.Path(file_okay=False, path_type=Path),
        default=platformdirs.user_data_path("samedeal"),
        envvar="SAMEDEAL_DATA_DIR",
        show_default=True,
        help="Where the embedded store keeps its data.",
    )
    redis_url = click.option(
        "--redis-url",
        metavar="URL",
        envvar="SAMEDEAL_REDIS_URL",
        callback=lambda _, __, url: None if url is None else _redis_url(url),
        help="Use this Redis, Valkey or cluster instead of the embedded store.",
    )
    return data_dir(redis_url(command))


accept_data_loss_option = click.option(
    "--accept-data-loss",
    is_flag=True,
    envvar="SAMEDEAL_ACCEPT_DATA_LOSS",
    help="Use a Redis that can lose or evict data, or whose settings cannot be read.",
)


def _redis_url(typed: str) -> str:
    """A bare `host:port` is understood. A blank is refused, or it would pick the embedded store."""
    if not (url := typed.strip()):
        raise click.BadParameter("It is blank. Give one such as redis://localhost:6379.")
    return url if "://" in url else f"redis://{url}"


def require_store(data_dir: Path, redis_url: str | None) -> None:
    """For a command that would otherwise make an empty store in a mistyped folder."""
    if redis_url is None and not (data_dir.expanduser() / "store").exists():
        raise click.ClickException(f"There is no store in {data_dir}. Check --data-dir.")


@asynccontextmanager
async def store_url(
    data_dir: Path, redis_url: str | None, must_be_durable: bool = False
) -> AsyncIterator[str]:
    """The store's address, sharing or starting the embedded store if no Redis is named.

    A `StoreError`, here or in the body, ends the command with its message.
    """
    try:
        if redis_url is not None:
            if must_be_durable:
                await _require_durable(redis_url)
            yield redis_url
        elif sys.platform == "win32":
            raise StoreError("The embedded store needs Linux, macOS or WSL: pass --redis-url.")
        else:
            from samedeal_server.store.embedded import EmbeddedStore

            async with EmbeddedStore(data_dir) as store:
                yield store.url
    except StoreError as error:
        raise click.ClickException(str(error)) from error


async def _require_durable(url: str) -> None:
    # Imported late, so that `--help` doesn't pay for them.
    from samedeal_server.store.checks.durability import risks
    from samedeal_server.store.redis.link import open_link

    async with open_link(url) as link:
        found = await risks(link.topology)
    if found:
        way_past = "To use it as it is, pass --accept-data-loss."
        raise StoreError("\n".join(["This store could lose players and games.", *found, way_past]))
