"""A network between the browser and a test's server, which can be slow, dead or cut."""

import asyncio
import contextlib


class Proxy:
    def __init__(self, port):
        self.port = port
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
        for writer in self._sockets & self._writers:
            writer.transport.abort()

    async def _connect(self, from_browser, to_browser):
        try:
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self.port)
        except OSError:
            to_browser.close()
            return
        self._writers |= {to_browser, to_server}
        await asyncio.gather(
            self._pipe(from_browser, to_server, to_browser, replies=False),
            self._pipe(from_server, to_browser, to_server, replies=True),
        )

    async def _pipe(self, reader, writer, back, replies):
        with contextlib.suppress(OSError), contextlib.closing(writer):
            while data := await reader.read(1 << 16):
                if data.startswith(b"GET /ws "):
                    self._sockets |= {writer, back}
                if replies:
                    await self._flowing.wait()
                    self.downloaded += len(data)
                if writer not in self._silenced and not writer.is_closing():
                    writer.write(data)
        self._writers.discard(writer)
