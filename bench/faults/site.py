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
from harness.waiting import wait_until

SERVERS = 3


@dataclass
class Site:
    store: RedisServer  # the primary
    standby: RedisServer  # the next, and before that the last
    servers: list[ServeProcess]
    fronts: list[Proxy]  # between players and each server
    backs: list[Proxy]  # between each server and the store
    injected: Counter[str]

    @property
    def urls(self) -> list[str]:
        return [front.url for front in self.fronts]

    def fail_over(self) -> None:
        """Redis's own planned failover. The old primary stays up, and keeps its connections."""
        old, new = self.store, self.standby
        new.stop()
        new.start().follow(old)
        wait_until(lambda: _is_on_disk(new), "the replica to write its log")
        old.command("FAILOVER")
        wait_until(lambda: old.command("ROLE")[0] == b"slave", "the primary to step down")
        wait_until(lambda: new.command("ROLE")[0] == b"master", "the replica to take over")
        self.store, self.standby = new, old
        for back in self.backs:
            back.port = new.port


def _is_on_disk(store: RedisServer) -> bool:
    state = store.client().info("persistence")
    return not (state["aof_rewrite_in_progress"] or state["aof_rewrite_scheduled"])


@asynccontextmanager
async def open_site(dice: random.Random, command: Sequence[str]) -> AsyncIterator[Site]:
    async with AsyncExitStack() as opened:
        directory = opened.enter_context(tempfile.TemporaryDirectory(prefix="samedeal-faults-"))
        store, standby = (opened.enter_context(RedisServer(f"{directory}/{name}")) for name in "ab")
        site = Site(store, standby, [], [], [], Counter())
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
