"""What can go wrong between a client and its server, beside a refusal."""

from errno import ECONNREFUSED
from typing import cast

from websockets.exceptions import InvalidProxy

from samedeal_protocol.errors import ErrorCode, Refusal


class BadAddress(ValueError):
    """The text names no server."""


class Unreachable(ConnectionError):
    """No server answered in time, or the client is closed."""


class Interrupted(ConnectionError):
    """The connection dropped under a request that is unsafe to repeat. It may have been done."""


def refusal(code: str, message: str) -> Refusal:
    """The server's refusal, whose code may be newer than this client."""
    return Refusal(cast(ErrorCode, code), message)


def cause(error: BaseException) -> str:
    """A few words on why a server could not be reached."""
    # For a name with two addresses, such as localhost, asyncio joins the errors into one text.
    if isinstance(error, ConnectionRefusedError) or f"[Errno {ECONNREFUSED}]" in str(error):
        return "nothing is listening there"
    if isinstance(error, TimeoutError):
        return "it did not answer in time"
    if isinstance(error, InvalidProxy):  # its own text has the proxy's password
        return f"your proxy setting cannot be used ({error.msg})"
    text = error.strerror if isinstance(error, OSError) and error.strerror else str(error)
    return " ".join(text.split()).rstrip(".") or type(error).__name__
