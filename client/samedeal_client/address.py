"""Where a server is, read from whatever people paste."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import urlsplit

from samedeal_client.errors import BadAddress

_SECURE = {"http": False, "ws": False, "https": True, "wss": True}
_HOST = re.compile(r"[\w.:%-]+")
_THIS_MACHINE = ("localhost", "127.0.0.1", "[::1]")


@dataclass(frozen=True)
class Address:
    host: str  # with its port, unless that is the scheme's own
    secure: bool = False

    @classmethod
    def parse(cls, text: str) -> "Address":
        """Read "host:port", a ws:// URL, or any link to a page of the server."""
        text = text.strip()
        try:
            parts = urlsplit(text if "://" in text else f"http://{text}")
            secure, name, port = _SECURE[parts.scheme], parts.hostname or "", parts.port
            if not _HOST.fullmatch(name):
                raise ValueError(name)
            name = name.encode("idna").decode()
        except (KeyError, ValueError):
            raise BadAddress(
                f"{text[:80]!r} is not a server's address. Give a link, or host:port."
            ) from None
        host = f"[{name}]" if ":" in name else name
        return cls(host if port in (None, 443 if secure else 80) else f"{host}:{port}", secure)

    @property
    def url(self) -> str:
        return f"{'https' if self.secure else 'http'}://{self.host}"

    @property
    def socket_url(self) -> str:
        return f"{'wss' if self.secure else 'ws'}://{self.host}/ws"


def aliases(url: str) -> list[str]:
    """A server's URL and then, if the server is on this machine, its other URLs."""
    for name in _THIS_MACHINE:
        scheme, found, port = url.partition(f"//{name}")
        if found and port[:1] in ("", ":"):
            return [url, *(f"{scheme}//{other}{port}" for other in _THIS_MACHINE if other != name)]
    return [url]


def addresses(server: str | Sequence[str]) -> list[Address]:
    """One server, or several that share a store."""
    if not server:
        raise BadAddress("Name at least one server.")
    return [Address.parse(text) for text in ([server] if isinstance(server, str) else server)]
