"""The connection to one primary. It gives replies only once they would survive a failover.

Reads wait too, for they may show a write that is not yet safe: one that is being retried, say.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from typing import Any

from redis.asyncio.connection import AbstractConnection
from redis.exceptions import AskError, NoScriptError, ReadOnlyError

from samedeal_server.store.redis.replication import Replication
from samedeal_server.store.redis.script import Command, with_source
from samedeal_server.store.redis.topology import FAILURES, Topology
from samedeal_server.store.redis.wire import Replies, Wire

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 3  # with a silent replica, before play goes on without it
_WAIT_MS = 100  # and then we ask whether there has been a failover
_LOOK_SECONDS = 0.25  # how soon a new replica is noticed
_LOOK: Command = ("INFO", "replication")


class Primary:
    """One primary: `send` a batch, then take its replies from `safe_replies`, or else `settle`."""

    def __init__(self, topology: Topology, node: str, on_failover: Callable[[], None]) -> None:
        self._topology, self._node, self._on_failover = topology, node, on_failover
        self.replication = Replication()
        self._connection: AbstractConnection | None = None
        self._wire: Wire | None = None
        self._run_id: str | None = None
        self._asked_at = 0.0

    def send(self, commands: Sequence[Command]) -> Replies:
        """Send a batch. Cancelling the result gives up on the commands, and on their connection."""
        if self._wire and self._wire.is_ready:
            return self._wire.exchange([*commands, *self._checks()])
        return asyncio.create_task(self._connect_and_send(commands))

    def safe_replies(self, count: int, replies: list[Any]) -> list[Any] | None:
        """The replies to `count` commands, if none failed and every replica has kept up."""
        if any(isinstance(reply, Exception) for reply in replies):
            return None
        return replies[:count] if self._is_replicated(replies[count:]) else None

    async def settle(self, commands: Sequence[Command], replies: list[Any]) -> list[Any]:
        """Run the scripts that the primary did not know, and wait for slow replicas."""
        replies = replies[: len(commands)]
        try:
            if unknown := [i for i, each in enumerate(replies) if isinstance(each, NoScriptError)]:
                again = await self._exchange([with_source(commands[i]) for i in unknown])
                for i, reply in zip(unknown, again, strict=True):
                    replies[i] = reply
            await self._await_replicas()
        except FAILURES as error:
            self.drop()
            return [each if isinstance(each, Exception) else error for each in replies]
        if any(isinstance(reply, ReadOnlyError) for reply in replies):
            self.drop()  # after a failover, the same address may lead to the new primary
        return replies

    def drop(self) -> None:
        """Fail the batch in flight. The next one finds the primary afresh."""
        if self._wire:
            self._wire.abort()
            self._wire = None

    async def close(self) -> None:
        self.drop()
        if self._connection:
            await self._connection.disconnect(nowait=True)

    def _checks(self, must_look: bool = False) -> list[Command]:
        """The commands that check a batch's replication. WAIT needs a write just before it."""
        checks: list[Command] = []
        if needed := self.replication.needed:
            checks += self._topology.propagator(self._node), ("WAIT", needed, _WAIT_MS)
        if must_look or self.replication.age > _LOOK_SECONDS:
            self._asked_at = time.monotonic()
            checks.append(_LOOK)
        return checks

    def _is_replicated(self, checks: list[Any]) -> bool:
        """Whether the replies to `_checks` show that every replica has the batch."""
        if checks and isinstance(checks[-1], bytes):
            self.replication.look(checks[-1], self._asked_at)
        elif self.replication.age > 2 * _LOOK_SECONDS:
            return False  # the batch was held up, and a replica may have joined meanwhile
        reached: int = checks[1] if len(checks) > 1 else 0
        return reached >= self.replication.needed

    async def _await_replicas(self) -> None:
        """Wait for slow replicas, asking the topology whether one has been promoted instead."""
        deadline, offset = time.monotonic() + PATIENCE_SECONDS, None
        while True:
            checks = await self._exchange(self._checks(must_look=True))
            errors = [each for each in checks if isinstance(each, Exception)]
            if errors and not isinstance(errors[0], AskError):  # which includes MOVED
                raise errors[0]
            if not errors:
                if self._is_replicated(checks):
                    return
                offset = offset or self.replication.offset
            assert self._run_id
            is_primary = await self._topology.confirm_primary(self._node, self._run_id)
            if is_primary and offset and self._wire and time.monotonic() > deadline:
                self.replication.give_up(offset)
                left = {"replicas": self.replication.needed}
                log.warning("a Redis replica is silent; going on without it", extra=left)
                return

    async def _exchange(self, commands: Sequence[Command]) -> list[Any]:
        """Run commands on the current connection, since a new one might reach another server."""
        if not (self._wire and self._wire.is_ready):
            raise ConnectionError("It closed the connection.")
        return await self._wire.exchange(commands)

    async def _connect_and_send(self, commands: Sequence[Command]) -> list[Any]:
        """Connect and send. A new primary is announced, as the old may keep its subscribers."""
        await self.close()
        self._connection = await self._topology.connect(self._node)
        self._wire = Wire(self._connection)
        asked_at = time.monotonic()
        [info] = await self._exchange([("INFO", "server", "replication")])
        if isinstance(info, Exception):
            self.drop()
            raise info
        before = self._run_id
        self._run_id = info.partition(b"run_id:")[2].partition(b"\r")[0].decode()
        if before != self._run_id or b"role:master" not in info:
            self.replication = Replication()
        if before not in (None, self._run_id):
            self._on_failover()
        self.replication.look(info, asked_at)
        return await self._exchange([*commands, *self._checks()])
