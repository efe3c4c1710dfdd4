"""Gives a server the full stock of deals that it has after its first minutes.

A server with room on a shelf keeps its solver busy, which is no part of a move's cost.
"""

import asyncio
import json
import tempfile
from itertools import product
from pathlib import Path
from typing import get_args

import click

from harness.processes import ServeProcess
from samedeal_protocol.races import Difficulty
from samedeal_server.config import Config
from samedeal_server.games import VARIANTS
from samedeal_server.store.embedded import EmbeddedStore
from samedeal_server.store.stock import Shelf
from samedeal_server.store.store import open_store

_SAVED = Path(__file__).parents[3] / ".dev" / "speed-stock.json"
_SHELVES = [Shelf(*each) for each in product(VARIANTS, (True, False), get_args(Difficulty))]
_ROOM = Config().deal_stock


async def stock_up(data_dir: Path) -> None:
    seeds = json.loads(_SAVED.read_text()) if _SAVED.exists() else []
    if len(seeds) != len(_SHELVES) * _ROOM:
        click.echo(f"Letting a server fill its stock of deals, once; kept in {_SAVED}", err=True)
        seeds = await _found_by_a_server()
        _SAVED.parent.mkdir(exist_ok=True)
        _SAVED.write_text(json.dumps(seeds))
    async with EmbeddedStore(data_dir) as private, open_store(private.url) as store:
        for shelf, seed in zip(_SHELVES * _ROOM, seeds, strict=True):
            await store.stock.put(shelf, seed, _ROOM)


async def _found_by_a_server() -> list[int | None]:
    with tempfile.TemporaryDirectory() as data_dir:
        async with EmbeddedStore(data_dir) as private, open_store(private.url) as store:
            with ServeProcess("--data-dir", data_dir):
                while min([await store.stock.count(shelf) for shelf in _SHELVES]) < _ROOM:
                    await asyncio.sleep(1)
            return [await store.stock.take(shelf) for shelf in _SHELVES * _ROOM]
