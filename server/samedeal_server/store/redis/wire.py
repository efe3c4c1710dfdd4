"""A connection to Redis that answers a whole batch at once, with no task or stream between.

Every move passes here. On a quiet server, the library's own reading cost a tenth of a move.
"""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias, cast

import hiredis
from redis.asyncio.connection import AbstractConnection, DefaultParser

from samedeal_server.store.redis.script import Command

pack = cast(Callable[[Command], bytes], hiredis.pack_command)

Replies: TypeAlias = "asyncio.Future[list[Any]]"  # a command that fails has its error for a reply


class Wire(asyncio.Protocol):
    def __init__(self, connection: AbstractConnection) -> None:
        """Takes over a connection that the library has opened and logged in on."""
        assert connection._writer
        self._transport = connection._writer.transport
        self._transport.set_protocol(self)
        self._reader = hiredis.Reader(replyError=DefaultParser.parse_error)
        self._loop = asyncio.get_running_loop()
        self._answer: Replies | None = None
        self._replies: list[Any] = []
        self._expected = 0

    @property
    def is_ready(self) -> bool:
        """Whether a batch can be sent. Not after one was given up, as its replies may yet come."""
        return self._answer is None and not self._transport.is_closing()

    def exchange(self, commands: Sequence[Command]) -> Replies:
        self._transport.write(b"".join(map(pack, commands)))
        self._replies, self._expected = [], len(commands)
        self._answer = self._loop.create_future()
        return self._answer

    def abort(self) -> None:
        self._transport.abort()

    def data_received(self, data: bytes) -> None:
        answer, reader, replies = self._answer, self._reader, self._replies
        if answer is None or answer.cancelled():
            self.abort()
            return
        reader.feed(data)
        while (reply := reader.gets()) is not False:
            replies.append(reply)
        if len(replies) == self._expected:
            self._answer = None
            answer.set_result(replies)

    def connection_lost(self, error: Exception | None) -> None:
        if self._answer and not self._answer.done():
            self._answer.set_exception(error or ConnectionError("It closed the connection."))
