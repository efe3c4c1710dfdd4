"""One server: the page, the API and the socket on one port."""

import asyncio
import socket
from contextlib import AsyncExitStack

from websockets.asyncio.server import ServerConnection
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from samedeal_protocol.api import Problem
from samedeal_protocol.errors import Refusal
from samedeal_server.config import Config
from samedeal_server.gateway.admission import Admission
from samedeal_server.gateway.connection import Connection, outage
from samedeal_server.gateway.http.app import app
from samedeal_server.gateway.http.assets import web_folder
from samedeal_server.gateway.http.protocol import Listener
from samedeal_server.gateway.http.web import Web, status_of
from samedeal_server.gateway.metrics import Metrics
from samedeal_server.gateway.socket.dead_ends import DeadEnds
from samedeal_server.gateway.socket.handlers import handle
from samedeal_server.gateway.socket.session import Session
from samedeal_server.gateway.socket.site_news import SiteNews
from samedeal_server.gateway.socket.upgrade import Sockets
from samedeal_server.pacing import paced
from samedeal_server.runtime.cache import Cache
from samedeal_server.runtime.counters import Counters
from samedeal_server.services.services import Services
from samedeal_server.store.store import open_store

_SWEEP_SECONDS = 15  # a quiet socket is pinged within twice this, well inside a proxy's minute
_WIND_DOWN_SECONDS = 5


class Server:
    services: Services
    port: int

    def __init__(self, config: Config, redis_url: str) -> None:
        self._config, self._redis_url = config, redis_url
        self._admission = Admission(config)
        self._sessions: set[Session] = set()
        self._opened = AsyncExitStack()
        self.counters = Counters()
        self.metrics = Metrics(self.counters, self._gauges)

    async def start(self, sock: socket.socket | None = None) -> None:
        config = self._config
        async with AsyncExitStack() as opened:
            store = await opened.enter_async_context(open_store(self._redis_url, config.site_name))
            catalogues = web_folder() / "languages"
            self.services = services = Services(config, store, self.counters, catalogues)
            opened.push_async_callback(services.stop)
            await services.start()
            await SiteNews(services, self._sessions).start()
            services.heartbeat.on_outage = self._turn_everyone_away
            services.tasks.spawn(self.metrics.run())
            services.tasks.repeat(DeadEnds(services.solving, self._sessions).look)
            services.tasks.repeat(self._sweep, _SWEEP_SECONDS / config.tick_seconds)
            sockets = Sockets(config.limits, self._refuse_socket, self._converse)
            listener = Listener(app, {"web": Web(services, self._admission)}, sockets.new)
            sock = sock or socket.create_server((config.host, config.port))
            self.port = sock.getsockname()[1]
            await listener.open(sock)
            opened.push_async_callback(self._wind_down, listener, sockets)
            self._opened = opened.pop_all()

    async def stop(self) -> None:
        await self._opened.aclose()

    def count_connections(self) -> int:
        return len(self._sessions)

    def _refuse_socket(self, connection: ServerConnection, request: Request) -> Response | None:
        try:
            if request.path.partition("?")[0] != "/ws":
                raise Refusal("not_found", "The socket is at /ws.")
            for origin in request.headers.get_all("Origin"):  # programs send none
                self._admission.require_origin(origin, request.headers.get_all("Host"))
        except Refusal as refusal:
            self.counters.refusals[refusal.code] += 1
            response = connection.respond(
                status_of(refusal), Problem(**refusal.fields()).encode().decode()
            )
            del response.headers["Content-Type"]
            response.headers["Content-Type"] = "application/json"
            return response
        return None

    async def _converse(self, connection: Connection) -> None:
        connection.max_unsent_bytes = self._config.limits.max_unsent_bytes
        assert connection.request
        peer, hops = (
            connection.remote_address,
            connection.request.headers.get_all("X-Forwarded-For"),
        )
        address = self._admission.address(peer[0] if peer else "", hops)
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

    async def _sweep(self) -> None:
        async for session in paced([*self._sessions]):
            session.connection.sweep()

    def _turn_everyone_away(self) -> None:
        if self.services.store.topology.is_partly_up:
            return  # races on a cluster's other shards play on; the rest fail at their next move
        for session in self._sessions:
            if session.connection.is_open:
                session.turn_away(outage())

    async def _wind_down(self, listener: Listener, sockets: Sockets) -> None:
        """Shut down: answer the requests and commits in flight, then tell clients to reconnect."""
        listener.close()
        sockets.is_open = False
        waits = [asyncio.create_task(session.wind_down()) for session in self._sessions]
        waits.append(asyncio.create_task(listener.finish(seconds=1)))
        await asyncio.wait(waits, timeout=_WIND_DOWN_SECONDS)
        # Stopped first, so that players who will be back in a moment are not marked as away.
        await self.services.stop()
        for session in self._sessions:
            session.connection.hang_up(CloseCode.SERVICE_RESTART, "restarting")
        if sockets.handler_tasks:
            await asyncio.wait(sockets.handler_tasks, timeout=3)
        # Whatever is left never finished its request, or its closing.
        if left := [task for task in (*waits, *sockets.handler_tasks) if task.cancel()]:
            await asyncio.wait(left, timeout=1)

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
