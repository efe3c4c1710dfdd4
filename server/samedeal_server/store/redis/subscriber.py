"""Sharded pub/sub, over one connection to each node. It may lose messages, and says when.

Redis publishes before it replicates, so a message is held until it would survive a failover.
"""

import asyncio
import contextlib
import logging
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import TypeAlias

from redis.asyncio.connection import AbstractConnection

from samedeal_server.store.errors import StoreUnavailable
from samedeal_server.store.redis.batcher import TIMEOUT_SECONDS
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.topology import FAILURES
from samedeal_server.store.redis.wire import pack

log = logging.getLogger(__name__)

Listener: TypeAlias = Callable[[bytes | None], None]  # given None when messages may have been lost

_RETRY_SECONDS = 0.2
_BUSY_SECONDS = 0.004
_PING_SECONDS = 2
_SILENT_PINGS = 4  # after a failover or a NAT's timeout, a connection is dead but not closed


@dataclass
class _Line:
    """The connection to one node. Sending never waits, so a dead node holds up no other."""

    node: str
    reader: asyncio.Task[None] = field(init=False)
    connection: AbstractConnection | None = None
    unsent: list[bytes] = field(default_factory=list)
    silence: int = 0
    held: int = 0  # messages that wait for replication
    is_dropped: bool = False

    def send(self, *packed: bytes) -> None:
        self.unsent += packed
        if self.connection and (writer := self.connection._writer) and not writer.is_closing():
            writer.write(b"".join(self.unsent))
            self.unsent.clear()

    def drop(self) -> None:
        self.is_dropped = True
        self.reader.cancel()


class Subscriber:
    def __init__(self, link: Link) -> None:
        self._link, self._topology = link, link.topology
        self._listeners: dict[str, Listener] = {}
        self._awaited: dict[str, asyncio.Future[None]] = {}
        self._nodes: dict[str, str] = {}  # where each channel was subscribed
        self._lines: dict[str, _Line] = {}
        self._unsettled: set[str] = set()  # channels to subscribe or unsubscribe
        self._map_is_stale = False
        self._wake = asyncio.Event()
        link.on_failover = self._drop_line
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

    def _drop_line(self, node: str) -> None:
        if node in self._lines:
            self._lines[node].drop()

    def _unsettle(self, *channels: str) -> None:
        self._unsettled.update(channels)
        self._wake.set()

    async def _keep(self) -> None:
        while True:
            await self._wake.wait()
            self._wake.clear()
            if self._map_is_stale:
                self._map_is_stale = False
                await asyncio.sleep(_RETRY_SECONDS / 4)
                with contextlib.suppress(*FAILURES):
                    await self._topology.refresh()
            while self._unsettled:
                self._settle(self._unsettled.pop())

    def _settle(self, channel: str) -> None:
        if channel in self._listeners:
            node = self._nodes[channel] = self._topology.node_of(channel)
            if node not in self._lines:
                line = self._lines[node] = _Line(node)
                line.reader = asyncio.create_task(self._read(line))
                line.reader.add_done_callback(lambda _: self._resubscribe(node))
            self._lines[node].send(pack(("SSUBSCRIBE", channel)))
        elif channel in self._nodes and (old := self._lines.get(self._nodes.pop(channel))):
            old.send(pack(("SUNSUBSCRIBE", channel)))

    def _resubscribe(self, node: str) -> None:
        del self._lines[node]
        self._map_is_stale = True
        self._unsettle(*(channel for channel, at in self._nodes.items() if at == node))

    async def _probe(self) -> None:
        while True:
            await asyncio.sleep(_PING_SECONDS)
            for line in self._lines.values():
                line.silence += 1
                if line.silence > _SILENT_PINGS:
                    line.drop()
                else:
                    line.send(pack(("PING",)))

    async def _read(self, line: _Line) -> None:
        try:
            connection = line.connection = await self._topology.connect(line.node)
        except FAILURES:
            await asyncio.sleep(_RETRY_SECONDS)
            return
        busy = 0.0
        try:
            line.send()
            with contextlib.suppress(*FAILURES):  # a MOVED among them
                while not line.is_dropped:
                    reply = await connection.read_response()
                    began, line.silence = time.monotonic(), 0
                    match reply:
                        case [kind, channel, message]:
                            self._receive(line, kind, channel.decode(), message)
                    if (busy := busy + time.monotonic() - began) > _BUSY_SECONDS:
                        busy = 0
                        await asyncio.sleep(0)  # reading what has already arrived never waits
        finally:
            line.is_dropped = True
            await connection.disconnect(nowait=True)

    def _receive(self, line: _Line, kind: bytes, channel: str, message: bytes) -> None:
        if kind == b"smessage" and (line.held or not self._link.is_unreplicated(line.node)):
            line.held += 1
            self._link.when_replicated(line.node, partial(self._release, line, channel, message))
        else:
            self._hear(kind, channel, message)

    def _release(self, line: _Line, channel: str, message: bytes, outcome: object) -> None:
        """Pass on a held message, unless its connection has been dropped meanwhile."""
        line.held -= 1
        if line.is_dropped:
            return
        if isinstance(outcome, StoreUnavailable):
            line.drop()
        else:
            self._hear(b"smessage", channel, message)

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
