"""A network on loopback that can be slow, dead or cut, and can change what a caller sends."""

import asyncio
import contextlib
from collections.abc import Callable
from typing import Literal, Self

Filter = Callable[[bytes], bytes]
Direction = Literal["requests", "replies"]

_CHUNK = 1 << 16


class Line:
    """One connection through the proxy."""

    def __init__(self, *ends: asyncio.StreamWriter) -> None:
        self.is_websocket = False
        self.is_silent = False  # it loses everything, and neither end is told
        self.flowing = asyncio.Event()
        self.flowing.set()
        self._ends = ends

    def cut(self) -> None:
        """Drop both ends, and all that is on its way between them."""
        for end in self._ends:
            end.transport.abort()
        self.flowing.set()

    def stall(self, seconds: float) -> None:
        """Hold everything back, a hang-up too, and then deliver it late."""
        self.flowing.clear()
        asyncio.get_running_loop().call_later(seconds, self.flowing.set)


class Proxy:
    """`new_filter` gives each line a function that may change what its caller sends."""

    address: str  # the proxy's own host and port
    _listener: asyncio.Server

    def __init__(self, port: int, new_filter: Callable[[], Filter] = lambda: bytes) -> None:
        self.port = port  # where new connections are sent
        self.open = True  # whether new connections are let through
        self.losing: Direction | None = None  # until the next cut
        self.lines: list[Line] = []
        self.connections = 0
        self.downloaded = 0  # bytes, headers included
        self._new_filter = new_filter
        self._replying = asyncio.Event()
        self._replying.set()

    @property
    def url(self) -> str:
        return f"http://{self.address}"

    async def __aenter__(self) -> Self:
        self._listener = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.address = f"127.0.0.1:{self._listener.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *exception: object) -> None:
        self._listener.close()
        self.release()
        while self.lines:
            for line in self.lines:
                line.cut()
            await asyncio.sleep(0)

    def hold(self) -> None:
        """Keep back whatever the server sends, on new lines too."""
        self._replying.clear()

    def release(self) -> None:
        self._replying.set()

    def silence(self) -> None:
        """The WebSockets open now lose everything, and neither end is told."""
        for line in self.lines:
            line.is_silent = line.is_websocket

    def cut(self) -> None:
        """Only WebSockets: Chromium fetches icons when it likes, and logs a lost one."""
        self.losing = None
        for line in self.lines:
            if line.is_websocket:
                line.cut()

    def go_down(self) -> None:
        """Cut every line, those that HTTP keeps alive too, and let no new one through."""
        self.open = False
        for line in self.lines:
            line.cut()

    async def _connect(self, requests: asyncio.StreamReader, caller: asyncio.StreamWriter) -> None:
        if not self.open:
            caller.close()
            return
        self.connections += 1
        try:
            replies, server = await asyncio.open_connection("127.0.0.1", self.port)
        except OSError:
            caller.close()
            return
        self.lines.append(line := Line(caller, server))
        try:
            await asyncio.gather(
                self._carry(line, "requests", requests, server, self._new_filter()),
                self._carry(line, "replies", replies, caller),
            )
        finally:
            self.lines.remove(line)

    async def _carry(
        self,
        line: Line,
        direction: Direction,
        source: asyncio.StreamReader,
        sink: asyncio.StreamWriter,
        change: Filter = bytes,
    ) -> None:
        with contextlib.closing(sink):
            with contextlib.suppress(OSError):
                while data := await source.read(_CHUNK):
                    line.is_websocket |= data.startswith(b"GET /ws ")
                    await line.flowing.wait()
                    if direction == "replies":
                        await self._replying.wait()
                        self.downloaded += len(data)
                    if sink.is_closing():
                        break
                    if self.losing != direction and not line.is_silent:
                        sink.write(change(data))
            await line.flowing.wait()
