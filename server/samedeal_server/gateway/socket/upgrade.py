"""Takes over the connections that uvicorn has upgraded, so that no move passes through ASGI."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from typing import cast

from websockets.asyncio.server import Server, ServerConnection
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response
from websockets.server import ServerProtocol

from samedeal_server.config import Limits
from samedeal_server.gateway.connection import Connection
from samedeal_server.pacing import Throttle

_HANDSHAKE_SECONDS = 30


class Sockets:
    """It has the three members that a `ServerConnection` needs of its server."""

    def __init__(
        self,
        limits: Limits,
        refuse: Callable[[ServerConnection, Request], Response | None],
        converse: Callable[[Connection], Awaitable[None]],
    ) -> None:
        self._limits, self._refuse, self._converse = limits, refuse, converse
        self._throttle = Throttle()
        self.handler_tasks: set[asyncio.Task[None]] = set()
        self.is_open = True

    def new(self, **_from_uvicorn: object) -> Connection:
        # No compression: it would cost memory for each connection, and a frame for each.
        return Connection(
            self._throttle,
            ServerProtocol(max_size=self._limits.max_frame_bytes),
            cast(Server, self),
            ping_interval=None,  # see Connection.sweep
            close_timeout=2,
            write_limit=min(2**15, self._limits.max_unsent_bytes),
        )

    def is_serving(self) -> bool:
        return self.is_open

    async def handler(self, connection: Connection) -> None:
        try:
            # After a request that it cannot read, the library waits for the peer to hang up.
            with contextlib.suppress(ConnectionClosed, TimeoutError):
                async with asyncio.timeout(_HANDSHAKE_SECONDS):
                    await connection.handshake(self._refuse, server_header=None)
            if connection.is_open:
                await self._converse(connection)
                await connection.close()
        finally:
            connection.transport.abort()
            self.handler_tasks.discard(cast(asyncio.Task[None], asyncio.current_task()))
