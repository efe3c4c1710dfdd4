"""An answer's bytes, which can be built once and sent to many."""

import asyncio
import gzip
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from fastapi import Response
from starlette.datastructures import Headers
from starlette.types import Receive, Scope, Send

from samedeal_protocol.base import Model

LARGE = 16 << 10  # bytes, from which compressing is kept off the event loop
GZIP_LEVEL = 6
_COMPRESSOR = ThreadPoolExecutor(1)  # more threads would take the processor from moves


@dataclass(eq=False)
class Body:
    data: bytes
    content_type: str = "application/json"
    saved_as: str | None = None  # a download's file name

    @classmethod
    def of(cls, model: Model) -> Self:
        return cls(model.encode())

    @cached_property
    def gzipped(self) -> asyncio.Future[bytes]:
        return asyncio.wrap_future(_COMPRESSOR.submit(gzip.compress, self.data, GZIP_LEVEL))

    def size(self) -> int:
        return len(self.data)

    def response(self, status: int = 200) -> Response:
        response = _BodyResponse(self, status)
        if self.saved_as:
            response.headers["Content-Disposition"] = f'attachment; filename="{self.saved_as}"'
        return response


class _BodyResponse(Response):
    """A large body is compressed once for all who get it. The middleware would do it for each."""

    def __init__(self, source: Body, status: int) -> None:
        super().__init__(source.data, status, media_type=source.content_type)
        self._source = source

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if len(self.body) >= LARGE and "gzip" in Headers(scope=scope).get("Accept-Encoding", ""):
            self.body = await asyncio.shield(self._source.gzipped)
            self.headers.update({"Content-Encoding": "gzip", "Content-Length": str(len(self.body))})
            self.headers.add_vary_header("Accept-Encoding")
        await super().__call__(scope, receive, send)
