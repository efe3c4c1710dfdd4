"""The two shapes of a store, one primary and a cluster, behind one interface."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from redis.asyncio import BlockingConnectionPool, Redis, RedisCluster
from redis.asyncio.connection import AbstractConnection
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisClusterException, RedisError

from samedeal_server.store.errors import StoreError
from samedeal_server.store.redis import sentinel
from samedeal_server.store.redis.script import Command
from samedeal_server.store.redis.wire import Replies, Wire, pack

FAILURES = (RedisError, RedisClusterException, OSError)  # a TimeoutError is an OSError

_PATIENT: dict[str, Any] = {"socket_timeout": None}  # the caller times a whole batch instead


class Single:
    def __init__(self, url: str) -> None:
        self._sentinels: list[Redis] = []
        if sentinel.names_sentinels(url):
            self.redis, self._sentinels = sentinel.connect(url)
        else:
            self.redis = Redis.from_pool(BlockingConnectionPool.from_url(url, protocol=2))
        self.on_failover: Callable[[], None] = lambda: None
        self._connection = self.new_connection("")
        self._wire: Wire | None = None
        self._primary: bytes | None = None

    def node_of(self, key: str) -> str:
        return ""

    def new_connection(self, node: str) -> AbstractConnection:
        pool = self.redis.connection_pool
        return pool.connection_class(**pool.connection_kwargs | _PATIENT)

    async def refresh(self) -> None:
        """One server has no map to read again."""

    def exchange(self, commands: Sequence[Command]) -> Replies:
        """Send commands together. Cancelling gives up on them, and on their connection."""
        if self._wire and self._wire.is_ready:
            return self._wire.exchange(commands)
        return asyncio.create_task(self._connect_and_exchange(commands))

    async def reconnect(self) -> None:
        """After a failover, the same address may lead to the new primary."""
        if self._wire:
            self._wire.abort()
            self._wire = None
        await self._connection.disconnect(nowait=True)

    async def close(self) -> None:
        await self.reconnect()
        for client in (self.redis, *self._sentinels):
            await client.aclose()

    async def _connect_and_exchange(self, commands: Sequence[Command]) -> list[Any]:
        """An old primary may stay up and keep its subscribers, so a new one is announced."""
        await self.reconnect()
        await self._connection.connect()  # type: ignore[no-untyped-call]
        await self._connection.send_packed_command(pack(("INFO", "server")))
        info: bytes = await self._connection.read_response()
        self._wire = Wire(self._connection)
        before, self._primary = self._primary, info.partition(b"run_id:")[2].partition(b"\r")[0]
        if before not in (None, self._primary):
            self.on_failover()
        if not self._wire.is_ready:
            raise ConnectionError("It closed the connection.")
        return await self._wire.exchange(commands)


class Cluster:
    def __init__(self, url: str) -> None:
        # No retries: the caller must know that a command may or may not have run.
        self.redis = RedisCluster.from_url(url, protocol=2, retry=Retry(NoBackoff(), 0))
        self.on_failover: Callable[[], None] = lambda: None

    def node_of(self, key: str) -> str:
        node = self.redis.get_node_from_key(key)
        assert node is not None
        return str(node.name)

    def new_connection(self, node: str) -> AbstractConnection:
        found = self.redis.get_node(node_name=node)
        assert found is not None
        return found.connection_class(**found.connection_kwargs | _PATIENT)

    async def refresh(self) -> None:
        await self.redis.nodes_manager.initialize()

    def exchange(self, commands: Sequence[Command]) -> Replies:
        pipeline = self.redis.pipeline()
        for command in commands:
            pipeline.execute_command(*command)
        return asyncio.create_task(pipeline.execute(raise_on_error=False))

    async def reconnect(self) -> None:
        await self.refresh()
        self.on_failover()

    async def close(self) -> None:
        await self.redis.aclose()


Topology: TypeAlias = Single | Cluster


async def discover(url: str) -> Topology:
    single = Single(url)
    try:
        info = await single.redis.info()
        if "sentinel_masters" in info:
            name = info.get("master0", {}).get("name", "NAME")
            raise StoreError(
                f"That is a sentinel. Name it and its primary as redis+sentinel://HOST:PORT/{name}."
            )
        if not info.get("cluster_enabled"):
            return single
    except BaseException:
        await single.close()
        raise
    await single.close()
    cluster = Cluster(url)
    await cluster.redis.initialize()
    return cluster
