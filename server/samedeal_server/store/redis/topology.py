"""The two shapes of a store, one primary and a cluster, behind one interface."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias, cast

import hiredis
from redis.asyncio import BlockingConnectionPool, Redis, RedisCluster
from redis.asyncio.connection import AbstractConnection
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisClusterException, RedisError, ResponseError

from samedeal_server.store.errors import StoreError
from samedeal_server.store.redis import sentinel
from samedeal_server.store.redis.script import Command

FAILURES = (RedisError, RedisClusterException, OSError)  # a TimeoutError is an OSError
pack = cast(Callable[[Command], bytes], hiredis.pack_command)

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
        self._primary: bytes | None = None

    def node_of(self, key: str) -> str:
        return ""

    def new_connection(self, node: str) -> AbstractConnection:
        pool = self.redis.connection_pool
        return pool.connection_class(**pool.connection_kwargs | _PATIENT)

    async def refresh(self) -> None:
        """One server has no map to read again."""

    async def exchange(self, commands: Sequence[Command]) -> list[Any]:
        """Send commands together. A command that fails has its error for a reply."""
        # Every move passes here, and the library's pipeline costs several times as much.
        connection, replies = self._connection, []
        try:
            if connection.is_connected and await self._is_stale():
                await connection.disconnect(nowait=True)
            if not connection.is_connected:
                await self._connect()
            await connection.send_packed_command(b"".join(map(pack, commands)))
            for _ in commands:
                try:
                    replies.append(await connection.read_response())
                except ResponseError as error:
                    replies.append(error)
        except BaseException:
            await connection.disconnect(nowait=True)
            raise
        return replies

    async def reconnect(self) -> None:
        """After a failover, the same address may lead to the new primary."""
        await self._connection.disconnect(nowait=True)

    async def close(self) -> None:
        await self._connection.disconnect(nowait=True)
        for client in (self.redis, *self._sentinels):
            await client.aclose()

    async def _connect(self) -> None:
        """An old primary may stay up and keep its subscribers, so a new one is announced."""
        await self._connection.connect()  # type: ignore[no-untyped-call]
        await self._connection.send_packed_command(pack(("INFO", "server")))
        info: bytes = await self._connection.read_response()
        before, self._primary = self._primary, info.partition(b"run_id:")[2].partition(b"\r")[0]
        if before not in (None, self._primary):
            self.on_failover()

    async def _is_stale(self) -> bool:
        try:
            return await self._connection.can_read()
        except FAILURES:
            return True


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

    async def exchange(self, commands: Sequence[Command]) -> list[Any]:
        pipeline = self.redis.pipeline()
        for command in commands:
            pipeline.execute_command(*command)
        return await pipeline.execute(raise_on_error=False)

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
