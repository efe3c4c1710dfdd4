"""The queue of commands for one primary. Those that are ready together share one sync to disk."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from itertools import compress
from typing import Any, NamedTuple, TypeAlias

from samedeal_server.store.errors import StoreUnavailable
from samedeal_server.store.redis.primary import Primary
from samedeal_server.store.redis.script import Command
from samedeal_server.store.redis.wire import Replies

log = logging.getLogger(__name__)

TIMEOUT_SECONDS = 10
# A trip to the store and its sync to disk cost more than the rest of a move, so moves are
# batched: up to this many, or until this long after the last batch. A lone player never waits.
FULL_BATCH = 12
LINGER_SECONDS = 0.008
_REPLIES_AT_ONCE = 50  # after a slow sync to disk, there may be thousands

OnReply: TypeAlias = Callable[[Any], None]  # given the reply, or a StoreUnavailable


class _Batch(NamedTuple):
    commands: list[Command]
    callbacks: list[OnReply]


class Batcher:
    """Sends commands in batches, one batch at a time, so that they run in the order given."""

    def __init__(self, primary: Primary) -> None:
        self.primary = primary
        self._loop = asyncio.get_running_loop()
        self._commands: list[Command] = []
        self._callbacks: list[OnReply] = []
        self._is_due = False  # the waiting commands go as soon as no batch is in flight
        self._linger: asyncio.TimerHandle | None = None
        self._flight: Replies | None = None
        self._sent_at = 0.0
        self._is_closed = False

    def submit(self, command: Command, on_reply: OnReply, at_once: bool = False) -> None:
        self._commands.append(command)
        self._callbacks.append(on_reply)
        if self._is_due:
            return
        wait = self._sent_at + LINGER_SECONDS - self._loop.time()
        if at_once or wait <= 0 or len(self._commands) >= FULL_BATCH:
            self._is_due = True
            self._loop.call_soon(self._send)  # what else is ready may add to the batch
        elif not self._linger:
            self._linger = self._loop.call_later(wait, self._send)

    def withdraw(self, is_unwanted: Callable[[Command], bool]) -> list[OnReply]:
        """Take back some of the commands that have yet to be sent. Gives their callbacks."""
        unwanted = [is_unwanted(command) for command in self._commands]
        kept = [not each for each in unwanted]
        withdrawn = list(compress(self._callbacks, unwanted))
        self._commands = list(compress(self._commands, kept))
        self._callbacks = list(compress(self._callbacks, kept))
        return withdrawn

    async def close(self) -> None:
        self._is_closed = True
        if self._flight:
            self._flight.cancel()
            await asyncio.wait([self._flight])
        await self.primary.close()

    def _send(self) -> None:
        self._is_due = bool(self._commands)
        if self._linger:
            self._linger.cancel()
            self._linger = None
        if self._flight or self._is_closed or not self._commands:
            return
        batch = _Batch(self._commands, self._callbacks)
        self._commands, self._callbacks, self._is_due = [], [], False
        self._sent_at = self._loop.time()
        try:
            flight = self.primary.send(batch.commands)
        except Exception as error:
            flight = self._loop.create_future()
            flight.set_exception(error)
        self._await(flight, batch, is_settled=False)

    def _await(self, flight: Replies, batch: _Batch, is_settled: bool) -> None:
        self._flight = flight
        timeout = self._loop.call_at(self._sent_at + TIMEOUT_SECONDS, flight.cancel)
        flight.add_done_callback(partial(self._landed, batch, timeout, is_settled))

    def _landed(
        self, batch: _Batch, timeout: asyncio.TimerHandle, is_settled: bool, flight: Replies
    ) -> None:
        timeout.cancel()
        error = TimeoutError() if flight.cancelled() else flight.exception()
        if self._is_closed:
            return
        if error:
            self._answer(batch, [error] * len(batch.commands))
        elif is_settled:
            self._answer(batch, flight.result())
        elif replies := self.primary.safe_replies(len(batch.commands), flight.result()):
            self._answer(batch, replies)
        else:
            settling = self._loop.create_task(self.primary.settle(batch.commands, flight.result()))
            self._await(settling, batch, is_settled=True)

    def _answer(self, batch: _Batch, replies: list[Any], first: int = 0) -> None:
        end = first + _REPLIES_AT_ONCE
        for on_reply, reply in zip(batch.callbacks[first:end], replies[first:end], strict=True):
            try:
                on_reply(_unavailable(reply) if isinstance(reply, Exception) else reply)
            except Exception:
                log.exception("handling a reply failed")
        if end < len(replies):
            self._loop.call_soon(self._answer, batch, replies, end)
            return
        self._flight = None
        if self._is_due:
            self._send()


def cause(error: Exception) -> str:
    return " ".join(str(error).split()) or "it did not answer in time"


def _unavailable(error: Exception) -> StoreUnavailable:
    unavailable = StoreUnavailable(f"The store failed: {cause(error)}")
    unavailable.__cause__ = error
    return unavailable
