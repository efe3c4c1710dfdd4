"""Finds loopback ports for servers that must come back on the same one."""

import socket
from collections.abc import Iterator

# Below the ephemeral range, so that no outgoing connection takes a port during a restart.
_BLOCKS = range(15_000, 32_000, 100)
_claims: list[socket.socket] = []


def free_port() -> int:
    """A port that no other call is given, in this process or any other that is running."""
    return next(_ports)


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _own_ports() -> Iterator[int]:
    for first in _BLOCKS:
        # Whoever holds a block's first UDP port owns its TCP ports, until that process ends.
        claim = socket.socket(type=socket.SOCK_DGRAM)
        if not _binds(claim, first):
            claim.close()
            continue
        _claims.append(claim)
        for port in range(first, first + _BLOCKS.step):
            with socket.socket() as probe:
                free = _binds(probe, port)
            if free:
                yield port
    raise RuntimeError(f"no port is free from {_BLOCKS.start} to {_BLOCKS.stop}")


def _binds(probe: socket.socket, port: int) -> bool:
    try:
        probe.bind(("127.0.0.1", port))
    except OSError:
        return False
    return True


_ports = _own_ports()
