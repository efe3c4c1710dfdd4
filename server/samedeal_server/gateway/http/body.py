"""An answer's bytes, which can be built once and sent to many."""

from typing import NamedTuple, Self

from fastapi import Response

from samedeal_protocol.base import Model


class Body(NamedTuple):
    data: bytes
    content_type: str = "application/json"
    saved_as: str | None = None  # a download's file name

    @classmethod
    def of(cls, model: Model) -> Self:
        return cls(model.encode())

    def size(self) -> int:
        return len(self.data)

    def response(self, status: int = 200) -> Response:
        response = Response(self.data, status, media_type=self.content_type)
        if self.saved_as:
            response.headers["Content-Disposition"] = f'attachment; filename="{self.saved_as}"'
        return response
