"""Real `samedeal serve` processes for a crowd that all comes from one address."""

import asyncio
import json
import secrets
import tempfile
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import ExitStack, asynccontextmanager
from dataclasses import fields
from itertools import product

from bench.faults.games import USUAL
from harness.clock import SetClock
from harness.processes import SAMEDEAL, ServeProcess
from harness.stores import RedisServer
from samedeal_client import Client
from samedeal_server.config import Limits
from samedeal_server.games import VARIANTS
from samedeal_server.store.races.stock import Shelf
from samedeal_server.store.store import open_store

DAY_MS = 24 * 60 * 60 * 1000
_BY_ADDRESS = [each.name for each in fields(Limits) if each.name.endswith("_per_address")]


def serve_process(redis_url: str, *flags: str, command: Sequence[str] = SAMEDEAL) -> ServeProcess:
    roomy = [f"--{name.replace('_', '-')}=10000000" for name in _BY_ADDRESS]
    return ServeProcess(
        f"--redis-url={redis_url}", "--deal-stock=0", *roomy, *flags, command=command
    )


@asynccontextmanager
async def plain_servers(*flags: str) -> AsyncIterator[tuple[RedisServer, list[ServeProcess]]]:
    """Two servers, straight on a store that keeps nothing on disk."""
    with ExitStack() as opened:
        directory = opened.enter_context(tempfile.TemporaryDirectory(prefix="samedeal-"))
        store = opened.enter_context(RedisServer(directory, durable=False))
        servers = [serve_process(store.url, *flags) for _ in range(2)]
        for server in servers:
            opened.callback(server.kill)
        await asyncio.gather(*(asyncio.to_thread(server.start) for server in servers))
        yield store, servers


async def stock_deals(store: RedisServer, count: int) -> None:
    """Shelve unsolved deals. The solver yields to all else, and on a busy machine sets the pace."""
    async with open_store(store.url) as opened:
        for variant, secret in product(VARIANTS, (True, False)):
            shelf = Shelf(variant, secret, "easy")
            room = (count if variant == USUAL else 20 + count // 10) // (1 if secret else 4)
            seeds = (secrets.randbits(128 if secret else 20) for _ in range(room))
            await asyncio.gather(*(opened.stock.put(shelf, seed, room) for seed in seeds))


def crashes(server: ServeProcess) -> Iterator[str]:
    """Every exception that the server logged or printed."""
    for line in server.output.splitlines():
        if line.startswith("Traceback"):
            yield f"a server printed a traceback: {server.output.partition(line)[2][:2000]}"
        elif line.startswith("{") and (causes := json.loads(line).get("exceptions")):
            where = " < ".join(at.rpartition("/")[2] for at in causes[0]["stack"][:-5:-1])
            yield f"a server logged {causes[0]['type']} at {where}"


async def set_time(clock: SetClock, servers: Sequence[ServeProcess], ms: int) -> None:
    """Set the store's clock ahead, and wait until every server goes by it."""
    await clock.set(ms)
    for server in servers:
        while await _time_at(server) < ms:
            await asyncio.sleep(0.1)


async def _time_at(server: ServeProcess) -> int:
    async with Client(server.url, first_patience=60) as client:
        return client.now
