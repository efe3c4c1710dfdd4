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
        self._silenced = set()

    async def __aenter__(self):
        self._listener = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *exception):
        self._listener.close()
        self.release()
        self.cut()

    def hold(self):
        """Keep back whatever the server sends."""
        self._flowing.clear()

    def release(self):
        self._flowing.set()

    def silence(self):
        """The connections open now lose everything, and neither end is told."""
        self._silenced |= self._writers

    def cut(self):
        for writer in list(self._writers):
            writer.transport.abort()

    async def _connect(self, from_browser, to_browser):
        try:
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self.port)
        except OSError:
            to_browser.close()
            return
        self._writers |= {to_browser, to_server}
        await asyncio.gather(
            self._pipe(from_browser, to_server, replies=False),
            self._pipe(from_server, to_browser, replies=True),
        )

    async def _pipe(self, reader, writer, replies):
        with contextlib.suppress(OSError), contextlib.closing(writer):
            while data := await reader.read(1 << 16):
                if replies:
                    await self._flowing.wait()
                    self.downloaded += len(data)
                if writer not in self._silenced and not writer.is_closing():
                    writer.write(data)
        self._writers.discard(writer)
