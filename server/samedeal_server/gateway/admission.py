"""Who is connecting, and whether there is room for them."""

import ipaddress
import logging
import re
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import urlsplit

from uvicorn.middleware.proxy_headers import _TrustedHosts

from samedeal_protocol.errors import Refusal
from samedeal_server.config import Config
from samedeal_server.gateway.bucket import Bucket

log = logging.getLogger(__name__)

_PORT = re.compile(r":\d+$")
_USUAL_PORT = re.compile(r":(80|443)$")
_Address = ipaddress.IPv4Address | ipaddress.IPv6Address


def server_full() -> Refusal:
    return Refusal("server_full", "This server is full. Try again in a moment.")


class Admission:
    def __init__(self, config: Config) -> None:
        self._limits = config.limits
        self._proxies = _TrustedHosts([*config.trusted_proxies])
        self._origins = {_site(text) for text in config.origins}
        self._by_address: Counter[str] = Counter()
        self._warnings = Bucket(1 / 60, 5)
        self.inside = 0

    def address(self, peer: str, forwarded_for: list[str]) -> str:
        """The nearest hop that is not a proxy of ours. An IPv6 customer has a whole /64."""
        address = _parsed(peer)
        if forwarded_for and str(address) in self._proxies:
            hop, _ = self._proxies.get_trusted_client_address(",".join(forwarded_for))
            address = _parsed(hop) or address  # an unreadable hop ends the search
        if isinstance(address, ipaddress.IPv6Address):
            return str(ipaddress.ip_network((int(address), 64), strict=False))
        return str(address)

    def require_origin(self, origin: str, reached_as: list[str]) -> None:
        """Refuse a page whose origin is neither this server nor an allowed site."""
        site, hosts = _site(origin), [*map(_site, reached_as)]
        # Many proxies pass the host on without its port.
        if site not in self._origins and not {site, _PORT.sub("", site)} & {*hosts}:
            refusal = Refusal(
                "not_allowed",
                "This server was reached as {host}, so a page of {site} may not connect. "
                "Its proxy must pass on the Host header, or --origins must name the site.",
                host=", ".join(hosts)[:100],
                site=site[:100],
            )
            if self._warnings.take(time.monotonic()):
                log.warning("a page was refused", extra={"cause": refusal.message})
            raise refusal

    @contextmanager
    def admit(self, address: str) -> Iterator[bool]:
        """Count a connection. Yields whether the server is full, when only racers may stay."""
        ceiling = self._limits.max_connections
        if self._by_address[address] >= self._limits.connections_per_address:
            raise Refusal("too_many_connections", "Too many connections from your address.")
        if self.inside > ceiling + ceiling // 4:
            raise server_full()
        self.inside += 1
        self._by_address[address] += 1
        try:
            yield self.inside > ceiling
        finally:
            self.inside -= 1
            self._by_address[address] -= 1
            if not self._by_address[address]:
                del self._by_address[address]


def _parsed(text: str) -> _Address | None:
    try:
        address = ipaddress.ip_address(text.strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def _site(origin: str) -> str:
    try:
        site = urlsplit(origin if "//" in origin else f"//{origin}").netloc.lower()
        return _USUAL_PORT.sub("", site)
    except ValueError:
        return ""
