"""A WebSocket that is written to without waiting, and dropped if it does not keep up."""

import asyncio
import math
from collections.abc import Awaitable, Callable
from typing import Any, TypeAlias

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed
from websockets.frames import DATA_OPCODES, CloseCode, Frame, Opcode
from websockets.protocol import Event, State

from samedeal_protocol.base import Model
from samedeal_protocol.errors import Refusal
from samedeal_protocol.replies import Error
from samedeal_server.gateway import cookie
from samedeal_server.pacing import Throttle

_CLOSE_SECONDS = 2
_PONG_SECONDS = 8
_OPEN, _TEXT = State.OPEN, Opcode.TEXT  # looking up an enum's member is slow

Work: TypeAlias = Callable[[], Awaitable[None]]
Take: TypeAlias = Callable[[str | bytes], Work | None]


def framed(message: Model) -> bytes:
    """A message as a WebSocket frame. Compression is off, so it suits every connection."""
    return _text_frame(message.encode())


def _text_frame(text: bytes) -> bytes:
    """Frame text (RFC 6455, 5.2). The usual sizes are done here, five times as fast."""
    size = len(text)
    if size < 126:
        return b"\x81%c%b" % (size, text)
    if size < 1 << 16:
        return b"\x81\x7e%b%b" % (size.to_bytes(2), text)
    return Frame(_TEXT, text).serialize(mask=False)


def outage() -> Refusal:
    return Refusal("store_unavailable", "The server cannot reach its store. Nothing is lost.")


class Connection(ServerConnection):
    # Beyond 30 attributes, Python would give each connection a table of their names: 1.5 KiB.
    __slots__ = (
        "_held",
        "_silent_sweeps",
        "_take",
        "_taken",
        "_throttle",
        "_waiting",
        "cookie_token",
        "is_seated",
        "max_unsent_bytes",
        "origin",
        "was_too_slow",
    )

    def __init__(self, throttle: Throttle, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.origin = ""
        self.cookie_token: str | None = None
        self.max_unsent_bytes = math.inf  # until it is a WebSocket
        self.was_too_slow = False
        self.is_seated = False  # if so, its messages may be moves, and skip the throttle
        self._throttle = throttle
        self._held = b""  # received, and waiting at the throttle
        self._take: Take | None = None
        self._taken: Work | None = None  # what was left to do about the first waiting message
        self._waiting = 0
        self._silent_sweeps = 0

    @property
    def is_open(self) -> bool:
        return self.protocol.state is _OPEN

    def forget_handshake(self) -> None:
        """The library would keep every header, with any cookies, for as long as the socket."""
        assert self.request and self.response
        self.origin = ",".join(self.request.headers.get_all("Origin"))
        self.cookie_token = cookie.read(self.origin, self.request.headers.get_all("Cookie"))
        self.request.headers.clear()
        self.response = None

    async def receive(self, take: Take) -> None:
        """Give `take` each message once and in order, and do the work that it returns, if any."""
        self._take = take
        try:
            while True:
                message = await self.recv()
                work, self._taken = self._taken or take(message), None
                if work:
                    await work()
                self._waiting -= 1
                del message, work  # the next may be long in coming
        except ConnectionClosed:
            return
        finally:
            self._take = self._taken = None

    def say(self, message: Model) -> None:
        self.push(_text_frame(message.encode()))

    def say_json(self, message: bytes) -> None:
        self.push(_text_frame(message))

    def push(self, frame: bytes) -> None:
        transport = self.transport
        self._drop_if_too_slow()  # first, so that one long message does not count as a backlog
        if self.protocol.state is _OPEN and not transport.is_closing():
            transport.write(frame)

    def turn_away(self, refusal: Refusal, code: CloseCode = CloseCode.TRY_AGAIN_LATER) -> None:
        self.say(Error(**refusal.fields()))
        self.hang_up(code, refusal.code)

    def hang_up(self, code: CloseCode, reason: str) -> None:
        """Close the socket. Unlike `close`, never wait for a peer that has stopped reading."""
        if self.is_open and not self.transport.is_closing():
            self.protocol.send_close(code, reason)
            self.send_data()
            timer = self.loop.call_later(_CLOSE_SECONDS, self.transport.abort)
            self.connection_lost_waiter.add_done_callback(lambda _: timer.cancel())

    async def answers(self) -> bool:
        """Ping the peer and return whether it answers. If not, it is dropped."""
        try:
            async with asyncio.timeout(_PONG_SECONDS):
                await (await self.ping())
        except (TimeoutError, ConnectionClosed):
            self.transport.abort()
            return False
        return True

    def sweep(self) -> None:
        """Ping a silent peer, and drop one that stays silent. A busy one costs no ping or task."""
        self._silent_sweeps += 1
        if self._silent_sweeps > 3:
            self.transport.abort()
        elif self._silent_sweeps > 1 and self.is_open and not self.transport.is_closing():
            self.protocol.send_ping(b"")
            self.send_data()

    def data_received(self, data: bytes) -> None:
        self._silent_sweeps = 0
        if self._held:  # no more than one read is ever held
            data, self._held = self._held + data, b""
        elif not self.is_seated:
            self._held = data
            self._throttle.admit(self._read_held)
            return
        super().data_received(data)
        self._drop_if_too_slow()  # the library answers pings itself

    def eof_received(self) -> None:
        self._read_held()
        super().eof_received()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # The library's parser and its errors refer to each other, and would await a collection.
        protocol = self.protocol
        protocol.parser.close()
        for error in (protocol.parser_exc, protocol.handshake_exc):
            if error:
                error.__traceback__ = error.__cause__ = error.__context__ = None

    def process_event(self, event: Event) -> None:
        if isinstance(event, Frame) and event.fin and event.opcode in DATA_OPCODES:
            # If no message is waiting, handle this one here: waking a task costs a tenth of a move.
            if self._take and not self._waiting and event.opcode is _TEXT:
                try:
                    self._taken = self._take(str(event.data, "utf-8"))
                except UnicodeDecodeError:
                    pass  # the library refuses it
                else:
                    if self._taken is None:
                        return
            self._waiting += 1
        super().process_event(event)

    def _read_held(self) -> None:
        if self._held and not self.transport.is_closing():
            self.data_received(b"")

    def _drop_if_too_slow(self) -> None:
        # The library calls this when its buffer fills, which saves checking at every write.
        if self.paused and self.transport.get_write_buffer_size() > self.max_unsent_bytes:
            self.was_too_slow = True
            self.transport.abort()
