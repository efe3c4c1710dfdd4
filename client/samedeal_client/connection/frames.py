"""Messages as the socket carries them: what can be read, and what cannot be sent."""

import logging

from pydantic import ValidationError
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from samedeal_protocol.base import Envelope, RequestId
from samedeal_protocol.errors import Refusal
from samedeal_protocol.replies import REPLIES, AnyReply
from samedeal_protocol.requests import AnyRequest

log = logging.getLogger("samedeal_client")


def parse(frame: str | bytes) -> AnyReply | None:
    """None for a type of message from a later release, or for one that makes no sense."""
    try:
        return REPLIES.validate_json(frame)
    except ValidationError as error:
        if (problem := error.errors()[0])["type"] != "union_tag_invalid":
            log.warning("ignored a message: %s at %s", problem["msg"], problem["loc"])
        return None


def request_id(frame: str | bytes) -> RequestId | None:
    """The id that a reply echoes. Most have none, and are spared a second reading."""
    if isinstance(frame, str) and '"request_id"' in frame:
        return Envelope.model_validate_json(frame).request_id
    return None


def was_too_long(trouble: Exception) -> bool:
    close = trouble.rcvd if isinstance(trouble, ConnectionClosed) else None
    return close is not None and close.code == CloseCode.MESSAGE_TOO_BIG


def check_text(request: AnyRequest) -> None:
    """Fail in the caller, and not later in the task that writes."""
    try:
        request.encode()
    except ValueError:
        raise Refusal("bad_message", "That text is not valid Unicode.") from None
