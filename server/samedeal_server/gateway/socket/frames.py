"""Reads a frame as a typed request or as an error, and writes a request's id into its answer."""

import re
from contextlib import suppress
from itertools import accumulate

from pydantic import ValidationError
from pydantic_core import from_json, to_json

from samedeal_protocol.base import Envelope, RequestId
from samedeal_protocol.replies import Error
from samedeal_protocol.requests import REQUESTS, AnyRequest

_NOT_NESTING = re.compile(r'"(?:[^"\\]|\\.?)*+"?|[^][{}"]+', re.DOTALL)


def parse(frame: str | bytes, max_depth: int) -> AnyRequest | Error:
    if not isinstance(frame, str):
        return Error(code="binary_frame", message="Send JSON in text frames.")
    if frame.count("{") + frame.count("[") > max_depth and _depth(frame) > max_depth:
        error = Error(code="too_deep", message=f"JSON may be nested {max_depth} deep at most.")
    else:
        try:
            return REQUESTS.validate_json(frame)
        except ValidationError as invalid:
            error = _explained(invalid, frame)
    with suppress(ValidationError):
        error.request_id = Envelope.model_validate_json(frame).request_id
    return error


def echoing(request_id: RequestId | None, reply: bytes) -> bytes:
    """Add the id to an encoded reply. The models lack the field, so broadcasts never carry it."""
    if request_id is None:
        return reply
    return b'%b,"request_id":%b}' % (reply[:-1], to_json(request_id))


def _depth(frame: str) -> int:
    brackets = _NOT_NESTING.sub("", frame)
    return max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets), default=0)


def _explained(error: ValidationError, frame: str) -> Error:
    first = error.errors(include_url=False)[0]
    if first["type"] == "json_invalid":
        return Error(code="bad_json", message=f"{first['msg']}.")
    if first["type"] == "union_tag_invalid":
        named = str(first["ctx"]["tag"])[:40]
        return Error(code="unknown_type", message=f"No message has the type {named!r}.")
    if not first["loc"]:
        return Error(code="bad_message", message='A message is a JSON object with a "type".')
    request, field = str(first["loc"][0]), ".".join(map(str, first["loc"][1:2]))
    n = from_json(frame).get("n") if request == "move" else None
    return Error(
        code="bad_message",
        message=f"In {request}, {field}: {first['msg']}.",
        request=request,
        n=n if type(n) is int else None,
    )
