"""Runs one of an operator's commands on the store, beside any servers that are running."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path

import click

from samedeal_protocol.errors import Refusal
from samedeal_server.cli.store_options import require_store, store_url
from samedeal_server.store.store import Store, open_store


def with_store(
    data_dir: Path, redis_url: str | None, work: Callable[[Store], Awaitable[None]]
) -> None:
    require_store(data_dir, redis_url)

    async def run() -> None:
        async with store_url(data_dir, redis_url) as url, open_store(url) as store:
            await work(store)

    try:
        asyncio.run(run())
    except Refusal as refusal:
        raise click.ClickException(refusal.message) from None
