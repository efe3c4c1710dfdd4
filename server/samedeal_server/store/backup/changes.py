"""Learns which keys change during a backup, from Redis's client tracking."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Iterator
from typing import Any

from redis.asyncio.connection import AbstractConnection

from samedeal_server.store.backup.file import PREFIX, BackupError
from samedeal_server.store.errors import StoreUnavailable
from samedeal_server.store.redis.batcher import TIMEOUT_SECONDS, cause
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.topology import FAILURES


class Changes:
    def __init__(self, connections: list[AbstractConnection]) -> None:
        self._connections = connections  # one to each primary
        self._keys: set[str] = set()
        self._was_flushed = False

    async def start(self) -> None:
        await self._ask("HELLO", "3")  # version 2 would need a channel that the ACL does not allow
        for connection in self._connections:
            parser: Any = connection._parser
            parser.set_invalidation_push_handler(self._hear)
        await self._ask("CLIENT", "TRACKING", "ON", "BCAST", "PREFIX", PREFIX)

    async def catch_up(self) -> set[str]:
        """The keys that have changed since they were last forgotten."""
        # Redis announces changes after a turn's replies, so the first reply may overtake some.
        await self._ask("PING")
        await self._ask("PING")
        if self._was_flushed:
            raise BackupError("The store was emptied during the backup.")
        return self._keys

    def forget(self, keys: set[str]) -> None:
        """Count keys as unchanged, because they are about to be read."""
        self._keys -= keys

    async def _hear(self, message: list[Any]) -> None:
        _, keys = message
        self._was_flushed |= keys is None
        self._keys.update(key.decode() for key in keys or ())

    async def _ask(self, *command: str) -> None:
        with _as_store_error():
            for connection in self._connections:
                async with asyncio.timeout(TIMEOUT_SECONDS):
                    await connection.send_command(*command)
                    await connection.read_response()


@contextlib.asynccontextmanager
async def follow_changes(link: Link) -> AsyncIterator[Changes]:
    """Changes on every primary. A failover ends the backup, since some would go unheard."""
    topology = link.topology
    async with contextlib.AsyncExitStack() as stack:
        with _as_store_error():
            primaries = {node: await topology.locate(node) for node in topology.nodes()}
            connections = []
            for node in primaries:
                connections.append(await topology.connect(node))
                stack.push_async_callback(connections[-1].disconnect, nowait=True)
        changes = Changes(connections)
        await changes.start()
        yield changes
        with _as_store_error():
            if primaries != {node: await topology.locate(node) for node in topology.nodes()}:
                raise BackupError("The store failed over during the backup: take it again.")


@contextlib.contextmanager
def _as_store_error() -> Iterator[None]:
    try:
        yield
    except FAILURES as error:
        raise StoreUnavailable(f"Cannot follow the store's changes: {cause(error)}") from error
