"""Three servers on one durable store and its replica, with a proxy in front of each.

One finds the store through a sentinel. The others have a proxy behind them, as their one address.
"""

import asyncio
import random
import tempfile
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

import redis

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
    standby: RedisServer  # its replica
    sentinel: Sentinel
    servers: list[ServeProcess]
    fronts: list[Proxy]  # between players and each server
    backs: list[Proxy]  # between a server and the store
    injected: Counter[str]

    @property
    def urls(self) -> list[str]:
        return [front.url for front in self.fronts]

    def hand_over(self) -> None:
        """Redis's own FAILOVER. The old primary steps down first, and keeps its connections."""
        old, new = self._pair()
        old.command("FAILOVER")
        wait_until(lambda: not old.is_primary, "the primary to step down")
        self._follow(new)
        self._swap()

    def fail_over(self) -> None:
        """SENTINEL FAILOVER. The old primary takes writes for ten seconds more, and drops them."""
        old, new = self._pair()
        self.sentinel.begin_failover()
        self._follow(new)
        wait_until(lambda: _is_primary(old) is False, "the sentinel to demote the old primary")
        self._swap()

    def lose_primary(self) -> None:
        """The primary is killed, and the sentinel finds that out and promotes the replica."""
        old, new = self._pair()
        old.kill()
        self.sentinel.notice_a_death(old)
        self._follow(new)
        self._swap()

    def _pair(self) -> tuple[RedisServer, RedisServer]:
        """The primary, and its replica once that is fit to promote."""
        old, new = self.store, self.standby
        new.follow(old)
        wait_until(lambda: _is_on_disk(new), "the replica to write its log")
        self.sentinel.watch(old)
        wait_until(self.sentinel.knows_replicas, "the sentinel to find the replica")
        return old, new

    def _follow(self, new: RedisServer) -> None:
        """As a load balancer would, which leaves open connections where they are."""
        wait_until(lambda: _is_primary(new), "the replica to take over")
        for back in self.backs:
            back.port = new.port

    def _swap(self) -> None:
        self.store, self.standby = self.standby, self.store
        self.sentinel.watch(self.store)
        self.standby.start().follow(self.store)


def _is_primary(store: RedisServer) -> bool | None:
    """None if the question was cut off: a sentinel drops every client as it changes a role."""
    try:
        return store.is_primary
    except redis.ConnectionError:
        return None


def _is_on_disk(store: RedisServer) -> bool:
    state = store.client().info("persistence")
    return not (state["aof_rewrite_in_progress"] or state["aof_rewrite_scheduled"])


@asynccontextmanager
async def open_site(dice: random.Random, command: Sequence[str]) -> AsyncIterator[Site]:
    async with AsyncExitStack() as opened:
        directory = opened.enter_context(tempfile.TemporaryDirectory(prefix="samedeal-faults-"))
        store, standby = (opened.enter_context(RedisServer(f"{directory}/{name}")) for name in "ab")
        standby.follow(store)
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
