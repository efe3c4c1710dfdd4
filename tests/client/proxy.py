"""A TCP proxy that can lose what passes through it, and cut its connections."""

import asyncio
import contextlib


class Proxy:
    def __init__(self, port):
        self.target = port
        self.open = True  # whether new connections are let through
        self.losing = None  # "requests" or "replies"
        self.connections = 0
        self.flowing = asyncio.Event()  # replies wait while it is clear
        self.flowing.set()
        self._writers = set()

    async def __aenter__(self):
        self._listener = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *exception):
        self._listener.close()
        self.cut()

    def cut(self):
        self.losing = None
        self.flowing.set()
        for writer in self._writers:
            writer.transport.abort()
        self._writers.clear()

    async def _serve(self, reader, writer):
        with contextlib.closing(writer), contextlib.suppress(OSError):
            if self.open:
                self.connections += 1
                far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.target)
                self._writers |= {writer, far_writer}
                await asyncio.gather(
                    self._carry("requests", reader, far_writer),
                    self._carry("replies", far_reader, writer),
                )

    async def _carry(self, what, reader, writer):
        with contextlib.closing(writer), contextlib.suppress(OSError):
            while data := await reader.read(65536):
                if what == "replies":
                    await self.flowing.wait()
                if self.losing != what and not writer.is_closing():
                    writer.write(data)
