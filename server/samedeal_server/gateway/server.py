"""One server: the page, the API and the socket on one port."""

import asyncio
import logging
import socket
import time
from contextlib import AsyncExitStack
from functools import partial
from http import HTTPStatus
from typing import cast
from urllib.parse import unquote

from websockets import http11
from websockets.asyncio.server import Server as Listener
from websockets.asyncio.server import ServerConnection, serve
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from samedeal_protocol.errors import Refusal
from samedeal_server.config import Config
from samedeal_server.gateway.admission import Admission
from samedeal_server.gateway.bucket import Bucket
from samedeal_server.gateway.connection import Connection, outage
from samedeal_server.gateway.http.web import Web
from samedeal_server.gateway.metrics import Metrics
from samedeal_server.gateway.socket.dead_ends import DeadEnds
from samedeal_server.gateway.socket.handlers import handle
from samedeal_server.gateway.socket.session import Session
from samedeal_server.pacing import Throttle, paced
from samedeal_server.runtime.cache import Cache
from samedeal_server.runtime.counters import Counters
from samedeal_server.services.services import Services
from samedeal_server.store.store import open_store

log = logging.getLogger(__name__)

_SWEEP_SECONDS = 15  # a quiet socket is pinged within twice this, well inside a proxy's minute
_WIND_DOWN_SECONDS = 5
# After this the library hangs up without a status. It allows for a wait at the throttle.
_REQUEST_SECONDS = 30

# A browser sends the cookies of every other site on the host or its domain, in one header.
http11.MAX_LINE_LENGTH = 1 << 16


class Server:
    services: Services
    port: int
    _web: Web

    def __init__(self, config: Config, redis_url: str) -> None:
        self._config, self._redis_url = config, redis_url
        self._admission = Admission(config)
        self._warnings_of_origin = Bucket(1 / 60, 5)
        self._sessions: set[Session] = set()
        self._opened = AsyncExitStack()
        self.counters = Counters()
        self.metrics = Metrics(self.counters, self._gauges)

    async def start(self, sock: socket.socket | None = None) -> None:
        config = self._config
        async with AsyncExitStack() as opened:
            store = await opened.enter_async_context(open_store(self._redis_url))
            self.services = services = Services(config, store, self.counters)
            opened.push_async_callback(services.stop)
            await services.start()
            services.heartbeat.on_outage = self._turn_everyone_away
            services.tasks.spawn(self.metrics.run())
            services.tasks.repeat(DeadEnds(services.solving, self._sessions).look)
            services.tasks.repeat(self._sweep, _SWEEP_SECONDS / config.tick_seconds)
            self._web = Web(services)
            listener = await serve(
                self._converse,
                None if sock else config.host,
                None if sock else config.port,
                sock=sock,
                backlog=4096,
                create_connection=partial(Connection, Throttle()),  # type: ignore[arg-type]
                process_request=self._route,
                server_header=None,
                compression=None,  # it would cost memory for each connection, and a frame for each
                max_size=config.limits.max_frame_bytes,
                open_timeout=_REQUEST_SECONDS,
                ping_interval=None,  # see Connection.sweep
                close_timeout=2,
                write_limit=min(2**15, config.limits.max_unsent_bytes),
            )
            opened.push_async_callback(self._wind_down, listener)
            self.port = listener.sockets[0].getsockname()[1]
            self._opened = opened.pop_all()

    async def stop(self) -> None:
        await self._opened.aclose()

    def count_connections(self) -> int:
        return len(self._sessions)

    async def _route(self, connection: ServerConnection, request: Request) -> Response | None:
        path, _, query = request.path.partition("?")
        if path == "/ws":  # programs send no Origin
            response = self._refuse_strangers(request, request.headers.get_all("Origin"))
        elif path == "/origin":  # a page cannot read why its socket was refused, so it asks here
            response = self._refuse_strangers(request, [unquote(query)])
            response = response or connection.respond(HTTPStatus.NO_CONTENT, "")
        else:
            response = await self._web.respond(request, self._address(connection, request))
        # Bytes behind a request make the library hang up, and it would then crash on answering.
        if connection.protocol.eof_sent:
            connection.transport.abort()
            await connection.wait_closed()
        return response

    def _refuse_strangers(self, request: Request, origins: list[str]) -> Response | None:
        try:
            for origin in origins:
                self._admission.require_origin(origin, request.headers)
        except Refusal as refusal:
            if self._warnings_of_origin.take(time.monotonic()):
                log.warning("a page was refused", extra={"cause": refusal.message})
            return self._web.refuse(request, refusal)
        return None

    async def _converse(self, socket: ServerConnection) -> None:
        connection = cast(Connection, socket)
        connection.max_unsent_bytes = self._config.limits.max_unsent_bytes
        assert connection.request
        address = self._address(connection, connection.request)
        connection.forget_handshake()
        try:
            with self._admission.admit(address) as full:
                session = Session(connection, self.services, handle, address, full)
                self._sessions.add(session)
                try:
                    await session.run()
                finally:
                    self._sessions.remove(session)
                    self.counters.slow_drops += connection.was_too_slow
        except Refusal as refusal:
            self.counters.refusals[refusal.code] += 1
            connection.turn_away(refusal)

    def _address(self, connection: ServerConnection, request: Request) -> str:
        peer = connection.remote_address
        return self._admission.address(peer[0] if peer else "", request.headers)

    async def _sweep(self) -> None:
        async for session in paced([*self._sessions]):
            session.connection.sweep()

    def _turn_everyone_away(self) -> None:
        if self.services.store.topology.is_partly_up:
            return  # races on a cluster's other shards play on; the rest fail at their next move
        for session in self._sessions:
            if session.connection.is_open:
                session.turn_away(outage())

    async def _wind_down(self, listener: Listener) -> None:
        """Shut down: acknowledge the commits in flight, then tell every client to reconnect."""
        listener.close(close_connections=False)
        if waits := [asyncio.create_task(session.wind_down()) for session in self._sessions]:
            await asyncio.wait(waits, timeout=_WIND_DOWN_SECONDS)
        # Stopped first, so that players who will be back in a moment are not marked as away.
        await self.services.stop()
        for session in self._sessions:
            session.connection.hang_up(CloseCode.SERVICE_RESTART, "restarting")
        closed = asyncio.create_task(listener.wait_closed())
        await asyncio.wait([closed], timeout=3)
        # Whatever is left never finished its request, or its closing.
        for task in (*waits, *listener.handler_tasks):
            task.cancel()
        await asyncio.wait([closed], timeout=1)
        closed.cancel()

    def _gauges(self) -> dict[str, float]:
        return {
            "connections": len(self._sessions),
            "players": len(self.services.devices),
            "open_races": len(self.services.replicas),
            "open_tournaments": self.services.tournaments.replicas.attended,
            "subscriptions": len(self.services.store.subscriber),
            "queued_players": len(self.services.matchmaking),
            "followers": len(self.services.followers),
            "cached_answers": Cache.held_by_all(),
            "solver_jobs": len(self.services.solving),
            "tasks": len(asyncio.all_tasks()),
        }
