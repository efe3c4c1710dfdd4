"""Opens the server's port, and says at which addresses people can reach it."""

import errno
import ipaddress
import socket
import struct
import sys
from collections.abc import Iterator

import click

_BACKLOG = 4096
_VIRTUAL_INTERFACES = ("docker", "br-", "veth", "virbr", "bridge", "vmnet")


def listen(host: str, port: int, workers: int, flag: str = "--port") -> list[socket.socket]:
    """A listening socket for each worker, all on the port that `flag` set."""
    try:
        if port and _answers(host, port):
            raise OSError(errno.EADDRINUSE, "in use")
        # Bound alone first: with SO_REUSEPORT it would quietly share another server's port.
        first = _bind(host, port, reuse_port=False)
        if workers == 1 or sys.platform != "linux":
            return [first] * workers
        # Linux spreads connections evenly over separate sockets, but not over a shared one.
        with first:
            port = first.getsockname()[1]
        return [_bind(host, port, reuse_port=True) for _ in range(workers)]
    except (OSError, UnicodeError) as error:
        match getattr(error, "errno", None):
            case errno.EADDRINUSE:
                problem = f"Port {port} is in use. Stop what is using it, or pick another {flag}."
            case errno.EACCES:
                problem = f"Port {port} needs privileges. Pick a {flag} above 1023."
            case _:
                problem = f"Cannot listen on --host {host!r}: {error}"
        raise click.ClickException(problem) from error


def _answers(host: str, port: int) -> bool:
    """macOS lets 0.0.0.0 and 127.0.0.1 be bound side by side, and one then hides the other."""
    if host.strip("[] ") not in ("0.0.0.0", "::", "127.0.0.1", "localhost"):
        return False
    with socket.socket() as probe:
        probe.settimeout(1)
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _bind(host: str, port: int, *, reuse_port: bool) -> socket.socket:
    is_ipv6 = ":" in host
    listener = socket.create_server(
        (host.strip("[] "), port),
        family=socket.AF_INET6 if is_ipv6 else socket.AF_INET,
        backlog=_BACKLOG,
        reuse_port=reuse_port,
        dualstack_ipv6=is_ipv6 and socket.has_dualstack_ipv6(),
    )
    # asyncio turns off Nagle's delay only for sockets that name their protocol; accepted
    # connections inherit this instead.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def greeting(host: str, port: int) -> str:
    """What to tell the person who started a server that is bound to this numeric address."""
    address = ipaddress.ip_address(host)
    local = f"[{host}]" if ":" in host else host
    if address.is_unspecified or host == "127.0.0.1":
        local = "localhost"  # browsers allow passkeys there, and not at a number
    lines = [f"Samedeal is ready at http://{local}:{port}"]
    shared = " or ".join(f"http://{each}:{port}" for each in _network_addresses())
    shared = shared or f"this machine's address, port {port}"
    if address.is_loopback:
        lines.append(f"To let in friends on your network, add --host 0.0.0.0 and open {shared}")
    elif address.is_unspecified:
        lines.append(f"To race friends on your network, open {shared} and send links from there.")
    return "\n".join(lines)


def _network_addresses() -> Iterator[str]:
    """Asks the kernel about each interface, which needs neither a packet nor a DNS look-up."""
    import fcntl

    siocgifaddr = 0x8915 if sys.platform == "linux" else 0xC0206921
    with socket.socket(type=socket.SOCK_DGRAM) as handle:
        for _, name in socket.if_nameindex():
            try:
                reply = fcntl.ioctl(handle, siocgifaddr, struct.pack("64s", name.encode()))
            except OSError:
                continue
            address = ipaddress.IPv4Address(reply[20:24])
            is_local_only = address.is_loopback or address.is_link_local
            if not is_local_only and not name.startswith(_VIRTUAL_INTERFACES):
                yield str(address)
