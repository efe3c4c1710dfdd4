"""Three servers on one durable store, with a proxy in front of each.

One finds the store through a sentinel. The others have a proxy behind them, as their one address.
"""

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
from harness.stores import RedisServer, Sentinel
from harness.waiting import wait_until

SERVERS = 3


@dataclass
class Site:
    store: RedisServer  # the primary
    standby: RedisServer  # the next, and before that the last
    sentinel: Sentinel
    servers: list[ServeProcess]
    fronts: list[Proxy]  # between players and each server
    backs: list[Proxy]  # between a server and the store
    injected: Counter[str]

    @property
    def urls(self) -> list[str]:
        return [front.url for front in self.fronts]

    def fail_over(self) -> None:
        """Redis's own planned failover. The old primary stays up, and keeps its connections."""
        old, new = self._pair()
        old.command("FAILOVER")
        wait_until(lambda: old.command("ROLE")[0] == b"slave", "the primary to step down")
        wait_until(lambda: new.command("ROLE")[0] == b"master", "the replica to take over")
        self._swap()

    def lose_primary(self) -> None:
        """The primary is killed, and the sentinel finds that out and promotes the replica."""
        old, new = self._pair()
        self.sentinel.watch(old)
        wait_until(self.sentinel.knows_a_replica, "the sentinel to find the replica")
        # Redis replicates after it replies, so what the replica lacks would be lost by design.
        with old.client() as primary:
            primary.client_pause(60_000, all=False)
            last = primary.info("replication")["master_repl_offset"]
        wait_until(lambda: new.command("ROLE")[4] >= last, "the replica to catch up")
        old.kill()
        self.sentinel.notice_a_death(old)
        self._swap()

    def _pair(self) -> tuple[RedisServer, RedisServer]:
        old, new = self.store, self.standby
        new.stop()
        new.start().follow(old)
        wait_until(lambda: _is_on_disk(new), "the replica to write its log")
        return old, new

    def _swap(self) -> None:
        self.store, self.standby = self.standby, self.store
        self.sentinel.watch(self.store)
        for back in self.backs:
            back.port = self.store.port


def _is_on_disk(store: RedisServer) -> bool:
    state = store.client().info("persistence")
    return not (state["aof_rewrite_in_progress"] or state["aof_rewrite_scheduled"])


@asynccontextmanager
async def open_site(dice: random.Random, command: Sequence[str]) -> AsyncIterator[Site]:
    async with AsyncExitStack() as opened:
        directory = opened.enter_context(tempfile.TemporaryDirectory(prefix="samedeal-faults-"))
        store, standby = (opened.enter_context(RedisServer(f"{directory}/{name}")) for name in "ab")
        sentinel = opened.enter_context(Sentinel(f"{directory}/sentinel", store))
        backs = [await opened.enter_async_context(Proxy(store.port)) for _ in range(SERVERS - 1)]
        site = Site(store, standby, sentinel, [], [], backs, Counter())
        for url in (sentinel.store_url, *(f"redis://{back.address}" for back in backs)):
            server = serve_process(url, command=command)
            opened.callback(server.kill)
            front = Proxy(server.port, lambda: Echo(dice, site.injected))
            site.servers.append(server)
            site.fronts.append(await opened.enter_async_context(front))
        await asyncio.gather(*(asyncio.to_thread(server.start) for server in site.servers))
        yield site
