"""Three servers on one durable store, with a proxy in front of each server and another behind."""

import asyncio
import random
import tempfile
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

from bench.faults.echo import Echo
from bench.faults.servers import serve_process
from harness.processes import ServeProcess
from harness.proxy import Proxy
from harness.stores import RedisServer

SERVERS = 3


@dataclass
class Site:
    store: RedisServer
    servers: list[ServeProcess]
    fronts: list[Proxy]  # between players and each server
    backs: list[Proxy]  # between each server and the store
    injected: Counter[str]

    @property
    def urls(self) -> list[str]:
        return [front.url for front in self.fronts]


@asynccontextmanager
async def open_site(dice: random.Random, command: Sequence[str]) -> AsyncIterator[Site]:
    async with AsyncExitStack() as opened:
        directory = opened.enter_context(tempfile.TemporaryDirectory(prefix="samedeal-faults-"))
        site = Site(opened.enter_context(RedisServer(directory)), [], [], [], Counter())
        for _ in range(SERVERS):
            back = await opened.enter_async_context(Proxy(site.store.port))
            server = serve_process(f"redis://{back.address}", command=command)
            opened.callback(server.kill)
            front = Proxy(server.port, lambda: Echo(dice, site.injected))
            site.backs.append(back)
            site.servers.append(server)
            site.fronts.append(await opened.enter_async_context(front))
        await asyncio.gather(*(asyncio.to_thread(server.start) for server in site.servers))
        yield site
