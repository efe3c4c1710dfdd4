"""The line to the store. Commands that are ready together travel, and are synced, together."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator, Callable
from functools import partial
from typing import Any, TypeAlias

from redis.exceptions import NoPermissionError, NoScriptError, ReadOnlyError

from samedeal_server.store.errors import StoreError, StoreUnavailable
from samedeal_server.store.redis.script import SOURCES, Command, Word
from samedeal_server.store.redis.topology import FAILURES, Topology, discover

log = logging.getLogger(__name__)

TIMEOUT_SECONDS = 10
# A trip to the store and its sync to disk cost more than the rest of a move, so moves wait for
# company: until there are this many, or this long after the last batch. A lone player never waits.
FULL_BATCH = 12
LINGER_SECONDS = 0.008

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


class Link:
    """One batch is in flight at a time, so commands run in the order in which they were given."""

    def __init__(self, topology: Topology) -> None:
        self.topology = topology
        self.redis = topology.redis
        self._loop = asyncio.get_running_loop()
        self._commands: list[Command] = []
        self._callbacks: list[OnReply] = []
        self._wake = asyncio.Event()
        self._timer: asyncio.TimerHandle | None = None
        self._sent_at = 0.0
        self._carrier = asyncio.create_task(self._carry())

    def call(self, *words: Word) -> "asyncio.Future[Any]":
        """Run a command at once. On StoreUnavailable it may or may not have run."""
        future = self._loop.create_future()
        self.submit(words, partial(_resolve, future))
        self._wake.set()
        return future

    def submit(self, command: Command, on_reply: OnReply) -> None:
        """Run a command with the next batch."""
        if self._carrier.done():
            self._loop.call_soon(on_reply, StoreUnavailable("The server is stopping."))
            return
        if not self._commands:
            wait = self._sent_at + LINGER_SECONDS - self._loop.time()
            if wait > 0:
                self._timer = self._loop.call_later(wait, self._wake.set)
            else:
                self._wake.set()
        self._commands.append(command)
        self._callbacks.append(on_reply)
        if len(self._commands) == FULL_BATCH:
            self._wake.set()

    async def close(self) -> None:
        self._carrier.cancel()
        await asyncio.wait([self._carrier])
        await self.topology.close()

    async def _carry(self) -> None:
        while True:
            await self._wake.wait()
            self._wake.clear()
            if self._timer is not None:
                self._timer.cancel()
            commands, self._commands = self._commands, []
            callbacks, self._callbacks = self._callbacks, []
            self._sent_at = self._loop.time()
            for on_reply, reply in zip(callbacks, await self._replies(commands), strict=True):
                try:
                    on_reply(_unavailable(reply) if isinstance(reply, Exception) else reply)
                except Exception:
                    log.exception("handling a reply failed")

    async def _replies(self, commands: list[Command]) -> list[Any]:
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                replies = await self.topology.exchange(commands)
                if any(isinstance(reply, Exception) for reply in replies):
                    await self._recover(commands, replies)
                return replies
        except Exception as error:
            return [error] * len(commands)

    async def _recover(self, commands: list[Command], replies: list[Any]) -> None:
        if any(isinstance(reply, ReadOnlyError) for reply in replies):
            with contextlib.suppress(*FAILURES):
                await self.topology.reconnect()
        # A script that the store did not know has not run. EVAL runs it and teaches it again.
        if unknown := [i for i, reply in enumerate(replies) if isinstance(reply, NoScriptError)]:
            again = [("EVAL", SOURCES[commands[i][1]], *commands[i][2:]) for i in unknown]
            for i, reply in zip(unknown, await self.topology.exchange(again), strict=True):
                replies[i] = reply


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
