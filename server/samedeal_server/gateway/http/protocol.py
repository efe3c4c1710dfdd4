"""Runs an ASGI app on a listening socket, with uvicorn's HTTP protocol."""

import asyncio
import socket
from collections.abc import Callable
from functools import partial
from typing import Any

import h11
import uvicorn
from starlette.datastructures import Headers
from starlette.types import ASGIApp
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.server import ServerState

from samedeal_server.gateway import cookie
from samedeal_server.pacing import Throttle

_STALL_SECONDS = 30  # for sending a whole request, or for reading any of an answer
_KEEP_ALIVE_SECONDS = 25
# A browser sends the cookies of every other site on the host or its domain.
_HEAD_BYTES = 1 << 17


class _Protocol(H11Protocol):
    """Adds what uvicorn leaves to a proxy: a crowd is paced, and a stalled peer is dropped."""

    def __init__(self, throttle: Throttle, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._throttle, self._held = throttle, b""
        self._deadline = self.loop.call_later(_STALL_SECONDS, self._drop_if_stalled)

    def data_received(self, data: bytes) -> None:
        was_holding, self._held = self._held, self._held + data
        if was_holding:  # no more than one read is ever held
            self._read_held()
        else:
            self._throttle.admit(self._read_held)

    def handle_websocket_upgrade(self, event: h11.Request) -> None:
        self._deadline.cancel()
        # Other sites' cookies can pass the length that `websockets` allows a line.
        sent = Headers(raw=self.headers)
        origin = ",".join(sent.getlist("Origin"))
        self.headers = [(name, value) for name, value in self.headers if name != b"cookie"]
        if token := cookie.read(origin, sent.getlist("Cookie")):
            self.headers.append((b"cookie", f"{cookie.name(origin)}={token}".encode()))
        super().handle_websocket_upgrade(event)

    def on_response_complete(self) -> None:
        self._restart_deadline()
        super().on_response_complete()

    def resume_writing(self) -> None:
        self._restart_deadline()
        super().resume_writing()

    def connection_lost(self, exc: Exception | None) -> None:
        self._deadline.cancel()
        super().connection_lost(exc)

    def _read_held(self) -> None:
        data, self._held = self._held, b""
        if data and not self.transport.is_closing():
            super().data_received(data)

    def _restart_deadline(self) -> None:
        self._deadline.cancel()
        if not self.transport.is_closing():
            self._deadline = self.loop.call_later(_STALL_SECONDS, self._drop_if_stalled)

    def _drop_if_stalled(self) -> None:
        is_answering = self.cycle and not self.cycle.response_complete
        if is_answering and not (self.flow.write_paused or self.transport.is_closing()):
            self._restart_deadline()
        else:
            self.transport.abort()


class Listener:
    """`state` reaches the app with each request. `new_socket` takes over an upgraded connection."""

    _server: asyncio.Server

    def __init__(
        self,
        app: ASGIApp,
        state: dict[str, Any],
        new_socket: Callable[..., asyncio.Protocol] | None = None,
    ) -> None:
        config = uvicorn.Config(
            app,
            http=H11Protocol,
            ws=new_socket or "none",  # type: ignore[arg-type]
            interface="asgi3",
            lifespan="off",
            log_config=None,
            log_level="error",  # a stranger's bad request is no news
            access_log=False,
            proxy_headers=False,  # `Admission.address` reads them, for sockets too
            timeout_keep_alive=_KEEP_ALIVE_SECONDS,
            h11_max_incomplete_event_size=_HEAD_BYTES,
        )
        config.load()
        self._running = ServerState()
        self._new_protocol = partial(_Protocol, Throttle(), config, self._running, state)

    async def open(self, sock: socket.socket) -> None:
        loop = asyncio.get_running_loop()
        self._server = await loop.create_server(self._new_protocol, sock=sock, backlog=4096)

    def close(self) -> None:
        """Take no more requests. Those in hand are still answered."""
        self._server.close()
        for connection in [*self._running.connections]:
            connection.shutdown()

    async def finish(self, seconds: float) -> None:
        """Wait that long for the requests in hand, and then drop them."""
        if self._running.tasks:
            await asyncio.wait(self._running.tasks, timeout=seconds)
        for connection in [*self._running.connections]:
            connection.transport.close()
