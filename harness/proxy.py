"""A network between a client and a test's server, which can be slow, dead or cut."""

import asyncio
import contextlib


class Proxy:
    def __init__(self, port):
        self.port = port
        self.open = True  # whether new connections are let through
        self.losing = None  # "requests" or "replies", until the next cut
        self.connections = 0
        self.downloaded = 0  # bytes, headers included
        self._flowing = asyncio.Event()
        self._flowing.set()
        self._writers = set()
        self._sockets = set()  # both ends of each WebSocket
        self._silenced = set()

    async def __aenter__(self):
        self._listener = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *exception):
        self._listener.close()
        self.release()
        for writer in list(self._writers):
            writer.transport.abort()

    def hold(self):
        """Keep back whatever the server sends."""
        self._flowing.clear()

    def release(self):
        self._flowing.set()

    def silence(self):
        """The WebSockets open now lose everything, and neither end is told."""
        self._silenced |= self._sockets

    def cut(self):
        """Only WebSockets: Chromium fetches icons when it likes, and logs a lost one."""
        self.losing = None
        for writer in self._sockets & self._writers:
            writer.transport.abort()

    async def _connect(self, from_client, to_client):
        if not self.open:
            to_client.close()
            return
        self.connections += 1
        try:
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self.port)
        except OSError:
            to_client.close()
            return
        self._writers |= {to_client, to_server}
        await asyncio.gather(
            self._pipe(from_client, to_server, to_client, "requests"),
            self._pipe(from_server, to_client, to_server, "replies"),
        )

    async def _pipe(self, reader, writer, back, what):
        with contextlib.suppress(OSError), contextlib.closing(writer):
            while data := await reader.read(1 << 16):
                if data.startswith(b"GET /ws "):
                    self._sockets |= {writer, back}
                if what == "replies":
                    await self._flowing.wait()
                    self.downloaded += len(data)
                if not (self.losing == what or writer in self._silenced or writer.is_closing()):
                    writer.write(data)
        self._writers.discard(writer)
