"""Sends each command to the primary that has its key."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable
from functools import partial
from typing import Any

from redis.asyncio import Redis, RedisCluster
from redis.exceptions import NoPermissionError

from samedeal_server.pacing import Throttle
from samedeal_server.store.errors import StoreError, StoreUnavailable
from samedeal_server.store.redis.batcher import TIMEOUT_SECONDS, Batcher, OnReply, cause
from samedeal_server.store.redis.cluster import Cluster
from samedeal_server.store.redis.primary import Primary
from samedeal_server.store.redis.router import Router
from samedeal_server.store.redis.script import Command, Word
from samedeal_server.store.redis.sentinel import Sentinels, names_sentinels
from samedeal_server.store.redis.topology import FAILURES, Topology
from samedeal_server.store.redis.url import clean


@contextlib.asynccontextmanager
async def open_link(url: str) -> AsyncIterator["Link"]:
    try:
        async with asyncio.timeout(TIMEOUT_SECONDS):
            topology = await _discover(clean(url))
    except ValueError:
        raise StoreError(
            "A Redis URL looks like redis://HOST:6379, rediss://, unix:// or "
            "redis+sentinel://HOST:26379/NAME."
        ) from None
    except TypeError as error:  # the library passes each option on as an argument
        option = str(error).rpartition(" ")[2]
        raise StoreError(f"The Redis URL has an option that is not known: {option}.") from None
    except NoPermissionError as error:
        raise StoreError(f"The Redis user needs +info: {cause(error)}") from None
    except FAILURES as error:
        raise StoreUnavailable(f"Cannot reach Redis: {cause(error)}") from error
    link = Link(topology)
    try:
        yield link
    finally:
        await link.close()


async def _discover(url: str) -> Topology:
    async with contextlib.AsyncExitStack() as unless_chosen:
        topology = Sentinels(url) if names_sentinels(url) else Topology(url)
        unless_chosen.push_async_callback(topology.close)
        await topology.locate("")
        info = await topology.redis.info()
        if "sentinel_masters" in info:
            name = info.get("master0", {}).get("name", "NAME")
            raise StoreError(
                f"That is a sentinel. Name it and its primary as redis+sentinel://HOST:PORT/{name}."
            )
        if int(str(info["redis_version"]).split(".")[0]) < 7:
            raise StoreError(
                f"Redis {info['redis_version']} is too old: use 7 or later, or Valkey."
            )
        if info.get("cluster_enabled"):
            await topology.close()
            topology = Cluster(url)
            unless_chosen.push_async_callback(topology.close)
            await topology.refresh()
        unless_chosen.pop_all()
        return topology


class Link:
    """Runs commands, in order for each key. A reply comes once it would survive a failover."""

    def __init__(self, topology: Topology) -> None:
        self.topology = topology
        self.on_failover: Callable[[str], None] = lambda node: None
        topology.on_switch = self._switch
        self._loop = asyncio.get_running_loop()
        self._batchers: dict[str, Batcher] = {}  # by node, so that none waits for another
        self._router: Router | None = None
        if isinstance(topology, Cluster):
            self._router = Router(topology, self._submit_to, self._withdraw)
        self._is_closed = False
        self._throttle = Throttle()

    @property
    def redis(self) -> Redis | RedisCluster:
        return self.topology.redis

    def call(self, *words: Word, on_arrival: OnReply | None = None) -> "asyncio.Future[Any]":
        """Run a command at once. On StoreUnavailable it may or may not have run.

        A crowd of callers is woken a few at a time. `on_arrival` gets a reply without that wait.
        """
        future = self._loop.create_future()
        self.submit(words, partial(self._wake, future, on_arrival), at_once=True)
        return future

    def submit(self, command: Command, on_reply: OnReply, at_once: bool = False) -> None:
        """Run a command with the next batch."""
        if self._router:
            self._router.submit(command, on_reply, at_once)
        else:
            self._submit_to("", command, on_reply, at_once)

    def is_unreplicated(self, node: str) -> bool:
        """Whether the node has no replica to wait for."""
        return node in self._batchers and self._batchers[node].primary.replication.is_alone

    def when_replicated(self, node: str, then: OnReply) -> None:
        """Call back once all that a node has now would survive a failover, or with an error."""

        def on_reply(reply: Any) -> None:
            # A cluster's replica passes messages on too, and they may be ahead of its data.
            is_sure = self._is_closed or self._batchers[node].primary.replication.is_primary
            then(reply if is_sure else StoreUnavailable("That node is not a primary."))

        self._submit_to(node, ("PING",), on_reply, False)

    async def close(self) -> None:
        self._is_closed = True
        for batcher in self._batchers.values():
            await batcher.close()
        await self.topology.close()

    def _submit_to(self, node: str, command: Command, on_reply: OnReply, at_once: bool) -> None:
        if self._is_closed:
            self._loop.call_soon(on_reply, StoreUnavailable("The server is stopping."))
            return
        if node not in self._batchers:
            primary = Primary(self.topology, node, lambda: self.on_failover(node))
            self._batchers[node] = Batcher(primary)
        self._batchers[node].submit(command, on_reply, at_once)

    def _withdraw(self, node: str, is_unwanted: Callable[[Command], bool]) -> list[OnReply]:
        return self._batchers[node].withdraw(is_unwanted)

    def _switch(self) -> None:
        for node, batcher in self._batchers.items():
            batcher.primary.drop()
            self.on_failover(node)

    def _wake(self, future: "asyncio.Future[Any]", on_arrival: OnReply | None, reply: Any) -> None:
        if on_arrival and not isinstance(reply, Exception):
            on_arrival(reply)
        self._throttle.admit(partial(_resolve, future, reply))


def _resolve(future: "asyncio.Future[Any]", reply: Any) -> None:
    if future.done():
        return
    if isinstance(reply, Exception):
        future.set_exception(reply)
    else:
        future.set_result(reply)
