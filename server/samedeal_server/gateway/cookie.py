"""The cookie in which a browser keeps its player's token.

It is named after the origin of the page that asked for it, and read only for that origin. So
servers on two ports of one host keep a cookie each, and no other site's page can use ours.
"""

import hashlib
import re

from starlette.requests import cookie_parser
from starlette.responses import Response

_LIFE_SECONDS = 400 * 86_400  # the longest that browsers allow
_VALUE = re.compile(r"[\w.-]{1,64}", re.ASCII)


def name(origin: str) -> str:
    # With this prefix, a browser lets no sibling domain and no plain HTTP page plant one.
    prefix = "__Host-" if _is_secure(origin) else ""
    return f"{prefix}samedeal-{hashlib.sha256(origin.encode()).hexdigest()[:12]}"


def read(origin: str, cookie_headers: list[str]) -> str | None:
    """The token that the browser keeps for a page of `origin`."""
    value = cookie_parser("; ".join(cookie_headers)).get(name(origin), "")
    return value if origin and _VALUE.fullmatch(value) else None


def write(response: Response, origin: str, token: str | None) -> None:
    """Set or renew the cookie. None ends it."""
    life = _LIFE_SECONDS if token else 0
    response.set_cookie(
        name(origin), token or "", life, secure=_is_secure(origin), httponly=True, samesite="lax"
    )


def _is_secure(origin: str) -> bool:
    return origin.startswith("https:")
