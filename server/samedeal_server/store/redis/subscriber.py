"""Sharded pub/sub, over one connection to each node. It may lose messages, and says when."""

import asyncio
import contextlib
import logging
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from redis.asyncio.connection import AbstractConnection

from samedeal_server.store.errors import StoreUnavailable
from samedeal_server.store.redis.link import TIMEOUT_SECONDS
from samedeal_server.store.redis.topology import FAILURES, Topology
from samedeal_server.store.redis.wire import pack

log = logging.getLogger(__name__)

Listener: TypeAlias = Callable[[bytes | None], None]  # given None when messages may have been lost

_RETRY_SECONDS = 0.2
_BUSY_SECONDS = 0.004
_PING_SECONDS = 2
_SILENT_PINGS = 4  # after a failover or a NAT's timeout, a connection is dead but not closed


@dataclass
class _Line:
    connection: AbstractConnection
    reader: asyncio.Task[None]
    silence: int = 0


class Subscriber:
    def __init__(self, topology: Topology) -> None:
        self._topology = topology
        self._listeners: dict[str, Listener] = {}
        self._awaited: dict[str, asyncio.Future[None]] = {}
        self._nodes: dict[str, str] = {}  # where each channel was subscribed
        self._lines: dict[str, _Line] = {}
        self._unsettled: set[str] = set()  # channels to subscribe or unsubscribe
        self._map_is_stale = False
        self._wake = asyncio.Event()
        topology.on_failover = self._drop_lines
        self._keepers = [asyncio.create_task(self._keep()), asyncio.create_task(self._probe())]

    def __len__(self) -> int:
        return len(self._listeners)

    async def listen(self, channel: str, listener: Listener) -> None:
        """Return once the store has confirmed, so that a read made next misses nothing."""
        self._listeners[channel] = listener
        confirmed = self._awaited[channel] = asyncio.get_running_loop().create_future()
        self._unsettle(channel)
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                await confirmed
        except TimeoutError:
            raise StoreUnavailable("The store did not confirm a subscription in time.") from None
        finally:
            if self._awaited.get(channel) is confirmed:
                del self._awaited[channel]

    def forget(self, channel: str) -> None:
        self._listeners.pop(channel, None)
        self._unsettle(channel)

    async def close(self) -> None:
        """Cancel until all have ended: on Python 3.11, redis-py can swallow a cancellation."""
        while tasks := self._running():
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks, timeout=_RETRY_SECONDS)

    def _running(self) -> list[asyncio.Task[None]]:
        readers = [line.reader for line in self._lines.values()]
        return [task for task in self._keepers + readers if not task.done()]

    def _drop_lines(self) -> None:
        for line in self._lines.values():
            line.reader.cancel()

    def _unsettle(self, *channels: str) -> None:
        self._unsettled.update(channels)
        self._wake.set()

    async def _keep(self) -> None:
        while True:
            await self._wake.wait()
            self._wake.clear()
            channels, self._unsettled = self._unsettled, set()
            try:
                async with asyncio.timeout(TIMEOUT_SECONDS):
                    await self._settle(channels)
            except FAILURES:
                self._map_is_stale = True
                self._unsettle(*(channels & self._listeners.keys()))
                await asyncio.sleep(_RETRY_SECONDS)

    async def _settle(self, channels: set[str]) -> None:
        if self._map_is_stale:
            self._map_is_stale = False
            await asyncio.sleep(_RETRY_SECONDS / 4)
            await self._topology.refresh()
        commands: dict[str, list[bytes]] = defaultdict(list)
        for channel in channels:
            if channel in self._listeners:
                node = self._nodes[channel] = self._topology.node_of(channel)
                commands[node].append(pack(("SSUBSCRIBE", channel)))
            elif channel in self._nodes:
                node = self._nodes.pop(channel)
                commands[node].append(pack(("SUNSUBSCRIBE", channel)))
        for node, packed in commands.items():
            if node not in self._lines:
                connection = self._topology.new_connection(node)
                await connection.connect()  # type: ignore[no-untyped-call]
                reader = asyncio.create_task(self._read(node, connection))
                self._lines[node] = _Line(connection, reader)
            await self._lines[node].connection.send_packed_command(packed)

    async def _probe(self) -> None:
        while True:
            await asyncio.sleep(_PING_SECONDS)
            for line in [*self._lines.values()]:
                line.silence += 1
                if line.silence > _SILENT_PINGS:
                    line.reader.cancel()
                elif line.connection.is_connected:
                    with contextlib.suppress(*FAILURES):
                        async with asyncio.timeout(_PING_SECONDS):
                            await line.connection.send_packed_command(pack(("PING",)))

    async def _read(self, node: str, connection: AbstractConnection) -> None:
        busy = 0.0
        try:
            with contextlib.suppress(*FAILURES):  # a MOVED among them
                while True:
                    reply = await connection.read_response()
                    began = time.monotonic()
                    self._lines[node].silence = 0
                    match reply:
                        case [kind, channel, message]:
                            self._hear(kind, channel.decode(), message)
                    if (busy := busy + time.monotonic() - began) > _BUSY_SECONDS:
                        busy = 0
                        await asyncio.sleep(0)  # reading what has already arrived never waits
        finally:
            del self._lines[node]
            self._map_is_stale = True
            self._unsettle(*(channel for channel, at in self._nodes.items() if at == node))
            await connection.disconnect(nowait=True)

    def _hear(self, kind: bytes, channel: str, message: bytes) -> None:
        listener = self._listeners.get(channel)
        if listener is None:
            return
        if kind == b"sunsubscribe":  # its slot has moved to another node
            self._map_is_stale = True
            self._unsettle(channel)
        elif kind == b"ssubscribe" and (awaited := self._awaited.pop(channel, None)):
            if not awaited.done():
                awaited.set_result(None)
        else:
            try:
                listener(message if kind == b"smessage" else None)
            except Exception:
                log.exception("handling a message failed")
