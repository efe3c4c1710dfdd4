"""Finds loopback ports for servers that must come back on the same one."""

import random
import socket

_handed_out: set[int] = set()
# A generator of its own, since tests seed the global one and parallel runs would then collide.
_random = random.SystemRandom()


def free_port() -> int:
    """A port below the ephemeral range, so no outgoing connection takes it during a restart."""
    while True:
        port = _random.randrange(15_000, 32_000)
        if port in _handed_out:
            continue
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
        _handed_out.add(port)
        return port


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
