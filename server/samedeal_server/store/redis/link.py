"""The line to the store. Commands that are ready together travel, and are synced, together."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator, Callable
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from redis.exceptions import NoPermissionError, NoScriptError, ReadOnlyError

from samedeal_server.store.errors import StoreError, StoreUnavailable
from samedeal_server.store.redis.script import SOURCES, Command, Word
from samedeal_server.store.redis.topology import FAILURES, Topology, discover
from samedeal_server.store.redis.wire import Replies
from samedeal_server.turnstile import Turnstile

log = logging.getLogger(__name__)

TIMEOUT_SECONDS = 10
# A trip to the store and its sync to disk cost more than the rest of a move, so moves wait for
# company: until there are this many, or this long after the last batch. A lone player never waits.
FULL_BATCH = 12
LINGER_SECONDS = 0.008
_REPLIES_AT_ONCE = 50  # after a slow sync to disk, there may be thousands

OnReply: TypeAlias = Callable[[Any], None]  # given the reply, or a StoreUnavailable


@contextlib.asynccontextmanager
async def open_link(url: str) -> AsyncIterator["Link"]:
    try:
        async with asyncio.timeout(TIMEOUT_SECONDS):
            link = Link(await discover(url))
    except ValueError:
        raise StoreError(
            "A Redis URL looks like redis://HOST:6379, rediss://, unix:// or "
            "redis+sentinel://HOST:26379/NAME."
        ) from None
    except TypeError as error:  # the library passes each option on as an argument
        option = str(error).rpartition(" ")[2]
        raise StoreError(f"The Redis URL has an option that is not known: {option}.") from None
    except NoPermissionError as error:
        raise StoreError(f"The Redis user needs +info: {_cause(error)}") from None
    except FAILURES as error:
        raise StoreUnavailable(f"Cannot reach Redis: {_cause(error)}") from error
    try:
        yield link
    finally:
        await link.close()


class _Batch(NamedTuple):
    commands: list[Command]
    callbacks: list[OnReply]


class Link:
    """One batch is in flight at a time, so commands run in the order in which they were given."""

    def __init__(self, topology: Topology) -> None:
        self.topology = topology
        self.redis = topology.redis
        self._loop = asyncio.get_running_loop()
        self._commands: list[Command] = []
        self._callbacks: list[OnReply] = []
        self._is_due = False  # the waiting commands go as soon as no batch is in flight
        self._linger: asyncio.TimerHandle | None = None
        self._flight: Replies | None = None
        self._sent_at = 0.0
        self._is_closed = False
        self._turnstile = Turnstile()

    def call(self, *words: Word, on_arrival: OnReply | None = None) -> "asyncio.Future[Any]":
        """Run a command at once. On StoreUnavailable it may or may not have run.

        A crowd of callers is woken a few at a time. `on_arrival` gets a reply without that wait.
        """
        future = self._loop.create_future()
        self._hurry()
        self.submit(words, partial(self._wake, future, on_arrival))
        return future

    def submit(self, command: Command, on_reply: OnReply) -> None:
        """Run a command with the next batch."""
        if self._is_closed:
            self._loop.call_soon(on_reply, StoreUnavailable("The server is stopping."))
            return
        self._commands.append(command)
        self._callbacks.append(on_reply)
        if self._is_due:
            return
        wait = self._sent_at + LINGER_SECONDS - self._loop.time()
        if wait <= 0 or len(self._commands) >= FULL_BATCH:
            self._hurry()
        elif not self._linger:
            self._linger = self._loop.call_later(wait, self._send)

    async def close(self) -> None:
        self._is_closed = True
        if self._flight:
            self._flight.cancel()
            await asyncio.wait([self._flight])
        await self.topology.close()

    def _wake(self, future: "asyncio.Future[Any]", on_arrival: OnReply | None, reply: Any) -> None:
        if on_arrival and not isinstance(reply, Exception):
            on_arrival(reply)
        self._turnstile.admit(partial(_resolve, future, reply))

    def _hurry(self) -> None:
        """Send when the loop has run what is ready, which may add to the batch."""
        if not self._is_due:
            self._is_due = True
            self._loop.call_soon(self._send)

    def _send(self) -> None:
        self._is_due = bool(self._commands)
        if self._flight or self._is_closed or not self._commands:
            return
        if self._linger:
            self._linger.cancel()
        batch = _Batch(self._commands, self._callbacks)
        self._commands, self._callbacks, self._linger, self._is_due = [], [], None, False
        self._sent_at = self._loop.time()
        try:
            flight = self.topology.exchange(batch.commands)
        except Exception as error:
            flight = self._loop.create_future()
            flight.set_exception(error)
        self._await(flight, batch, may_recover=True)

    def _await(self, flight: Replies, batch: _Batch, may_recover: bool) -> None:
        self._flight = flight
        timeout = self._loop.call_at(self._sent_at + TIMEOUT_SECONDS, flight.cancel)
        flight.add_done_callback(partial(self._landed, batch, timeout, may_recover))

    def _landed(
        self, batch: _Batch, timeout: asyncio.TimerHandle, may_recover: bool, flight: Replies
    ) -> None:
        timeout.cancel()
        error = TimeoutError() if flight.cancelled() else flight.exception()
        if self._is_closed:
            return
        if error:
            self._answer(batch, [error] * len(batch.commands))
        elif may_recover and any(isinstance(reply, Exception) for reply in flight.result()):
            recovery = self._loop.create_task(self._recover(batch.commands, flight.result()))
            self._await(recovery, batch, may_recover=False)
        else:
            self._answer(batch, flight.result())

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

    async def _recover(self, commands: list[Command], replies: list[Any]) -> list[Any]:
        if any(isinstance(reply, ReadOnlyError) for reply in replies):
            with contextlib.suppress(*FAILURES):
                await self.topology.reconnect()
        # A script that the store did not know has not run. EVAL runs it and teaches it again.
        if unknown := [i for i, reply in enumerate(replies) if isinstance(reply, NoScriptError)]:
            again = [("EVAL", SOURCES[commands[i][1]], *commands[i][2:]) for i in unknown]
            for i, reply in zip(unknown, await self.topology.exchange(again), strict=True):
                replies[i] = reply
        return replies


def _resolve(future: "asyncio.Future[Any]", reply: Any) -> None:
    if future.done():
        return
    if isinstance(reply, Exception):
        future.set_exception(reply)
    else:
        future.set_result(reply)


def _unavailable(error: Exception) -> StoreUnavailable:
    return StoreUnavailable(f"The store failed: {_cause(error)}")


def _cause(error: Exception) -> str:
    return " ".join(str(error).split()) or "it did not answer in time"
