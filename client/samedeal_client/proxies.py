"""Which of the system's proxies, if any, leads to a server."""

import importlib.util
import ipaddress
import urllib.request
from urllib.parse import urlsplit

from samedeal_client.address import Address


def socket_proxy(address: Address) -> str | None:
    """The first that can be used, in the order that RFC 6455 advises."""
    kinds = ["wss", "socks", "https"] if address.secure else ["ws", "socks", "https", "http"]
    if not (proxies := _configured(address, kinds)):
        return None
    usable = proxies if importlib.util.find_spec("python_socks") else _not_socks(proxies)
    if not usable:
        raise ConnectionError(
            "your proxy is a SOCKS one. Install python-socks, or add the server to no_proxy"
        )
    return usable[0]


def http_proxies(address: Address) -> dict[str, str]:
    """As urllib takes them."""
    kind = "https" if address.secure else "http"
    proxies = _configured(address, [kind])
    if proxies and not _not_socks(proxies):
        raise ConnectionError(
            f"{kind}_proxy is a SOCKS proxy, which the HTTP API cannot use. "
            "Name an HTTP proxy, or add the server to no_proxy"
        )
    return {kind: proxies[0]} if proxies else {}


def _configured(address: Address, kinds: list[str]) -> list[str]:
    url = urlsplit(address.url)
    port = url.port or (443 if address.secure else 80)
    host = address.host if url.port else f"{address.host}:{port}"
    if _is_this_computer(url.hostname or "") or urllib.request.proxy_bypass(host):
        return []
    known = urllib.request.getproxies()
    return [_with_scheme(kind, known[kind]) for kind in kinds if kind in known]


def _with_scheme(kind: str, proxy: str) -> str:
    proxy = proxy if "://" in proxy else f"http://{proxy}"
    # macOS and Windows give even their SOCKS proxy as http://.
    return proxy.replace("http://", "socks5h://", 1) if kind == "socks" else proxy


def _not_socks(proxies: list[str]) -> list[str]:
    return [proxy for proxy in proxies if not proxy.lower().startswith("socks")]


def _is_this_computer(name: str) -> bool:
    try:
        ip = ipaddress.ip_address(name)
    except ValueError:
        return name.rstrip(".").rpartition(".")[2] == "localhost"
    return ip.is_loopback or ip.is_unspecified
