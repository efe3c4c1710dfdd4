"""A loopback TCP proxy whose lines can be cut and stalled, and which can repeat frames."""

import asyncio
import contextlib
from collections.abc import Callable

Filter = Callable[[bytes], bytes]

_CHUNK = 1 << 16


class Line:
    """One connection through the proxy."""

    def __init__(self, *ends: asyncio.StreamWriter) -> None:
        self._ends = ends
        self._flowing = asyncio.Event()
        self._flowing.set()

    def cut(self) -> None:
        """Drop both ends, and all that is on its way between them."""
        for end in self._ends:
            end.transport.abort()
        self._flowing.set()

    def stall(self, seconds: float) -> None:
        """Hold everything back, a hang-up too, and then deliver it late."""
        self._flowing.clear()
        asyncio.get_running_loop().call_later(seconds, self._flowing.set)

    async def carry(
        self, source: asyncio.StreamReader, sink: asyncio.StreamWriter, change: Filter = bytes
    ) -> None:
        with contextlib.suppress(OSError):
            while data := await source.read(_CHUNK):
                await self._flowing.wait()
                if sink.is_closing():
                    break
                sink.write(change(data))
        await self._flowing.wait()
        sink.close()


class Proxy:
    """`new_filter` gives each line a function that may change what its caller sends."""

    port: int
    _listener: asyncio.Server

    def __init__(self, target: int, new_filter: Callable[[], Filter] = lambda: bytes) -> None:
        self.lines: list[Line] = []
        self._target, self._new_filter = target, new_filter

    async def __aenter__(self) -> "Proxy":
        self._listener = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.port = self._listener.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *exception: object) -> None:
        self._listener.close()
        for line in self.lines:
            line.cut()
        while self.lines:
            await asyncio.sleep(0)

    async def _connect(self, calls: asyncio.StreamReader, caller: asyncio.StreamWriter) -> None:
        try:
            answers, target = await asyncio.open_connection("127.0.0.1", self._target)
        except OSError:
            caller.transport.abort()
            return
        line = Line(caller, target)
        self.lines.append(line)
        try:
            await asyncio.gather(
                line.carry(calls, target, self._new_filter()), line.carry(answers, caller)
            )
        finally:
            self.lines.remove(line)
