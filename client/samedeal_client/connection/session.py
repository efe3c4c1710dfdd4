"""One conversation with a server, kept up across dropped connections."""

import asyncio
import contextlib
import itertools
import logging
import secrets
import time
from collections.abc import Callable, Sequence

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from samedeal_client.address import Address
from samedeal_client.connection import frames
from samedeal_client.connection.exchanges import Exchange, Exchanges
from samedeal_client.connection.moves import Moves, OutOfStep
from samedeal_client.connection.pace import Pace, back_off
from samedeal_client.errors import Unreachable, cause
from samedeal_client.events import Connection, Event
from samedeal_client.proxies import socket_proxy
from samedeal_client.race import seat_lost
from samedeal_client.state import State
from samedeal_protocol.base import Model, RequestId
from samedeal_protocol.errors import Refusal
from samedeal_protocol.replies import AnyReply, Error, Left, LeftReason, Moved, Ok, Welcome
from samedeal_protocol.requests import AnyRequest, Enter, Hello, Join, OpenInbox, Queue, Watch

log = logging.getLogger("samedeal_client")

# These are about the connection, not the request: another try may go better.
_COME_BACK = {"store_unavailable", "server_full", "too_many_connections", "hello_timeout"}
_PASSING = {"rate_limited", "server_error"}
_LOST_SEAT: dict[str, LeftReason] = {
    "seat_taken": "replaced",
    "not_seated": "removed",
    "not_allowed": "removed",
    "stopping": "stopping",
}
_STEADY_SECONDS = 5
# Moves that pile up behind a frozen connection are then resent, and not judged as played at once.
STALL_SECONDS = 5


class _TurnedAway(ConnectionError):
    """The server is there, but cannot serve for now."""


class Session:
    def __init__(self, addresses: Sequence[Address], hello: Hello, heartbeat: float) -> None:
        self.state = State()
        self.moves = Moves()
        self.address = addresses[0]
        self.online = False
        self.ended: Exception | None = Unreachable("The client is not connected yet.")
        self.listeners: list[Callable[[Event], object]] = []
        self._addresses = addresses
        self._hello = hello.model_copy(update={"tab": secrets.token_hex(8)})
        frames.check_text(self._hello)
        self._heartbeat = heartbeat
        self._exchanges = Exchanges()
        self._tickets = itertools.count()
        self._to_send = asyncio.Event()
        self._pace = Pace(1, 1)

    async def ask(self, request: AnyRequest, *expects: type[Model]) -> AnyReply | None:
        if self.ended:
            raise self.ended
        frames.check_text(request)
        exchange = Exchange(request, expects, next(self._tickets))
        self._exchanges.unsent.append(exchange)
        self._to_send.set()
        return await exchange.answer

    def move(self, move: str) -> asyncio.Future[int]:
        race = self.state.race
        if self.ended:
            raise self.ended
        if race is None or race.left:
            raise seat_lost(race)
        self._to_send.set()
        return self.moves.add(move, race, next(self._tickets))

    def start(self, first_patience: float, patience: float) -> asyncio.Task[None]:
        """Stay connected until cancelled, refused, or out of patience."""
        self.ended = None
        return asyncio.create_task(self._run(first_patience, patience))

    async def _run(self, first_patience: float, patience: float) -> None:
        ended: Exception = Unreachable("The client is closed.")
        try:
            await self._stay_connected(first_patience, patience)
        except Exception as error:
            ended = error
        finally:
            self.ended = ended
            self.moves.roll_back(ended)
            self._exchanges.fail_all(ended)
            self._tell(Connection(online=False))

    async def _stay_connected(self, first_patience: float, patience: float) -> None:
        give_up, failures = time.monotonic() + first_patience, 0
        for self.address in itertools.cycle(self._addresses):  # noqa: B020
            began = time.monotonic()
            try:
                await self._converse()
            except (OSError, EOFError, WebSocketException) as error:
                trouble = error
            finally:
                was_online, self.online = self.online, False
            log.debug("no connection to %s: %s", self.address.url, cause(trouble))
            if frames.was_too_long(trouble):
                self._exchanges.refuse_longest()
            self.moves.connection_lost()
            self._exchanges.connection_lost()
            if was_online:
                self._tell(Connection(online=False))
                # A server that lets us in only to turn us away again is still the same outage.
                brief = time.monotonic() - began < _STEADY_SECONDS
                if not (brief and failures and isinstance(trouble, _TurnedAway)):
                    give_up, failures = time.monotonic() + patience, 0
            failures += 1
            if failures >= len(self._addresses) and time.monotonic() >= give_up:
                raise Unreachable(f"Cannot reach {self.address.url}: {cause(trouble)}.")
            await asyncio.sleep(back_off((failures - 1) // len(self._addresses)))

    async def _converse(self) -> None:
        async with connect(
            self.address.socket_url,
            proxy=socket_proxy(self.address),
            compression=None,
            max_size=None,
            open_timeout=self._heartbeat,
            ping_interval=self._heartbeat,
            ping_timeout=self._heartbeat,
            close_timeout=1,
        ) as socket:
            async with asyncio.timeout(3 * self._heartbeat):
                await self._greet(socket)
                await self._resume(socket)
            self.online = True
            self._tell(Connection(online=True))
            async with asyncio.timeout(None) as stall:
                writer = asyncio.create_task(self._write(socket, stall))
                try:
                    while True:
                        frame = await socket.recv()
                        in_flight = self.moves.in_flight
                        self._read(frame)
                        self._time_moves(stall, afresh=self.moves.in_flight < in_flight)
                finally:
                    writer.cancel()

    def _time_moves(self, stall: asyncio.Timeout, *, afresh: bool = False) -> None:
        """Give up on a connection on which moves wait, and none is answered."""
        if stall.expired():
            return
        if not self.moves.in_flight:
            stall.reschedule(None)
        elif afresh or stall.when() is None:
            stall.reschedule(asyncio.get_running_loop().time() + STALL_SECONDS)

    async def _greet(self, socket: ClientConnection) -> None:
        await self._ask_first(socket, self._hello)
        welcome = self.state.welcome
        if welcome is None:
            raise ConnectionError("it does not speak Samedeal's protocol")
        self._pace = Pace(welcome.messages_per_second, welcome.message_burst)
        self._pace.spend(1)  # the hello

    async def _resume(self, socket: ClientConnection) -> None:
        state = self.state
        if way_back := state.way_back:
            await self._go_back(socket, way_back)
        if state.race:
            self.moves.resume(state.race.n)
        if state.following:
            with contextlib.suppress(Refusal):
                await self._ask_first(socket, state.following)
        if state.is_inbox_open:
            with contextlib.suppress(Refusal):
                await self._ask_first(socket, OpenInbox())

    async def _go_back(self, socket: ClientConnection, way: Enter | Join | Watch | Queue) -> None:
        try:
            await self._ask_first(socket, way)
        except Refusal as refused:
            if isinstance(way, Enter) and refused.code == "race_over":
                await self._go_back(socket, Watch(code=way.code))  # for the final standings
                return
            code = None if isinstance(way, Queue) else way.code
            reason = _LOST_SEAT.get(refused.code, "expired")
            self._receive(Left(code=code, reason=reason, message=refused.message))

    async def _ask_first(self, socket: ClientConnection, request: AnyRequest) -> None:
        """Ask ahead of all that waits to be sent."""
        exchange = Exchange(request, (), ticket=-1)
        try:
            await self._send(socket, self._exchanges.send(exchange))
            while not exchange.answer.done():
                self._read(await socket.recv())
            exchange.answer.result()
        except Refusal as refused:
            if refused.code in _PASSING:
                raise _TurnedAway(refused.message) from None
            raise
        finally:
            exchange.answer.cancel()

    async def _write(self, socket: ClientConnection, stall: asyncio.Timeout) -> None:
        with contextlib.suppress(WebSocketException):  # the reader sees it too
            while True:
                await self._pace.wait()
                self._to_send.clear()
                if (messages := self._next_messages()) is None:
                    await self._to_send.wait()
                else:
                    self._time_moves(stall)
                    await self._send(socket, messages)

    def _next_messages(self) -> list[AnyRequest] | None:
        plays, asks = self.moves.unsent, self._exchanges.unsent
        if asks and not (plays and plays[0].ticket < asks[0].ticket):
            return self._exchanges.send(asks.popleft())
        if plays and self.moves.in_flight < self._pace.moves_in_flight:
            return [self.moves.send_next()]
        return None

    async def _send(self, socket: ClientConnection, messages: list[AnyRequest]) -> None:
        self._pace.spend(len(messages))
        for message in messages:
            await socket.send(message.encode(), text=True)

    def _read(self, frame: str | bytes) -> None:
        if reply := frames.parse(frame):
            self._receive(reply, frames.request_id(frame))

    def _receive(self, reply: AnyReply, request_id: RequestId | None = None) -> None:
        if isinstance(reply, Error) and reply.code in _COME_BACK:
            raise _TurnedAway(reply.message)
        if isinstance(reply, Error) and reply.code == "bad_token" and reply.request is None:
            raise Refusal("bad_token", reply.message)  # deleted or signed out, from another device
        if isinstance(reply, Welcome):
            # With a name too, coming back would undo a later change of name.
            self._hello = self._hello.model_copy(update={"name": None, "token": reply.token})
        race = self.state.race
        if isinstance(reply, Moved) and reply.repeat and race and reply.n > race.n:
            raise OutOfStep("a stored move is missing from the board")
        was_in = race is not None and not race.left
        self.state.apply(reply)
        if race and was_in and race.left:
            closed = race.phase == "finished"
            self.moves.roll_back(
                Refusal("race_over", "The race is over.") if closed else seat_lost(race)
            )
        if isinstance(reply, Moved) or (isinstance(reply, Error) and reply.n is not None):
            self.moves.answer(reply)
            self._to_send.set()
        else:
            self._exchanges.answer(reply, request_id)
        if not isinstance(reply, Ok):
            self._tell(reply)

    def _tell(self, event: Event) -> None:
        for listener in list(self.listeners):
            try:
                listener(event)
            except Exception:
                log.exception("a listener failed")
