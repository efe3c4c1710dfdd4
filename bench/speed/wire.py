"""A WebSocket client with no more in it than the load needs, so that it outruns the servers."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Iterable
from typing import Any, TypeVar, cast

from websockets.frames import Frame, Opcode

T = TypeVar("T")

_UPGRADE = (
    "GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nUpgrade: websocket\r\n"
    "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n{headers}\r\n"
)
PATIENCE_SECONDS = 120


class Failure(Exception):
    """A server did not do what was asked, so there is nothing to measure."""


async def together(work: Iterable[Awaitable[T]]) -> list[T]:
    """Like `gather`, but the first failure stops the rest."""
    tasks = [asyncio.ensure_future(each) for each in work]
    try:
        return await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()


def framed(text: str, opcode: Opcode = Opcode.TEXT) -> bytes:
    return Frame(opcode, text.encode()).serialize(mask=True)


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


class Socket(asyncio.Protocol):
    """Frames wait for `receive`, unless `listener` has been replaced."""

    transport: asyncio.Transport

    def __init__(self) -> None:
        self.bytes_received = 0
        self._inbox: asyncio.Queue[bytes | None] = asyncio.Queue()
        self.listener: Callable[[bytes], None] = self.keep
        self._rest = b""
        self._upgraded, self._closed = asyncio.Event(), asyncio.Event()

    @staticmethod
    async def open(port: int, path: str, headers: str = "") -> "Socket":
        loop = asyncio.get_running_loop()
        transport, socket = await loop.create_connection(Socket, "127.0.0.1", port)
        transport.write(_UPGRADE.format(path=path, port=port, headers=headers).encode())
        async with asyncio.timeout(PATIENCE_SECONDS):
            await socket._upgraded.wait()
        return socket

    def send(self, text: str, opcode: Opcode = Opcode.TEXT) -> None:
        if not self.transport.is_closing():
            self.transport.write(framed(text, opcode))

    def say(self, type: str, **fields: object) -> None:
        self.send(compact({"type": type, **fields}))

    def keep(self, frame: bytes) -> None:
        self._inbox.put_nowait(frame)

    async def receive(self) -> bytes:
        async with asyncio.timeout(PATIENCE_SECONDS):
            frame = await self._inbox.get()
        if frame is None:
            raise Failure("the server closed a connection")
        return frame

    async def expect(self, type: str, **fields: object) -> dict[str, Any]:
        """Skip to the next message of that type with those fields."""
        while True:
            message: dict[str, Any] = json.loads(await self.receive())
            if message["type"] == "error":
                raise Failure(f"the server refused: {message}")
            if message["type"] == type and fields.items() <= message.items():
                return message

    async def close(self) -> None:
        self.send("", Opcode.CLOSE)
        async with asyncio.timeout(PATIENCE_SECONDS):
            await self._closed.wait()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)

    def connection_lost(self, error: Exception | None) -> None:
        self._inbox.put_nowait(None)
        self._upgraded.set()
        self._closed.set()

    def data_received(self, data: bytes) -> None:
        self.bytes_received += len(data)
        if self._rest:
            data = self._rest + data
        if not self._upgraded.is_set():
            head, blank, rest = data.partition(b"\r\n\r\n")
            if not blank:
                self._rest = data
                return
            if not head.startswith(b"HTTP/1.1 101"):
                self.transport.abort()
                return
            data = rest
            self._upgraded.set()
        at, size = 0, len(data)
        while size - at >= 2:
            opcode, length, start = data[at] & 15, data[at + 1], at + 2
            if length >= 126:
                start += 2 if length == 126 else 8
                length = int.from_bytes(data[at + 2 : start])
            if start + length > size:
                break
            at = start + length
            if opcode == 1:
                self.listener(data[start:at])
            elif opcode == Opcode.PING:
                self.transport.write(Frame(Opcode.PONG, data[start:at]).serialize(mask=True))
            elif opcode == Opcode.CLOSE:
                self.transport.close()
        self._rest = data[at:]
