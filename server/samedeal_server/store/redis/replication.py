"""Counts the replicas of one primary that must have a write before it is acknowledged.

Any of them may be promoted, so that is all of them, less those that have been given up.
"""

import re
import time

_FRESH_SECONDS = 2
_ONLINE = re.compile(rb"^slave\d+:ip=([^,]*),port=(\d+),state=online,offset=(\d+)", re.MULTILINE)
_OFFSET = re.compile(rb"master_repl_offset:(\d+)")


class Replication:
    def __init__(self) -> None:
        self.needed = 0  # it falls only in `give_up`: a replica that is gone may have been promoted
        self.is_primary = False
        self.offset = 0  # the primary's replication offset, as last read
        self._online: dict[tuple[bytes, bytes], int] = {}
        self._given_up: set[tuple[bytes, bytes]] = set()
        self._looked_at = -float("inf")

    @property
    def age(self) -> float:
        """Seconds since `INFO replication` was last asked for."""
        return time.monotonic() - self._looked_at

    @property
    def is_alone(self) -> bool:
        """Whether the primary has lately been seen to have no replica to wait for."""
        return self.is_primary and not self.needed and self.age < _FRESH_SECONDS

    def look(self, info: bytes, asked_at: float) -> None:
        """Read `INFO replication`. A replica that was given up counts again once it is in step."""
        self._looked_at = asked_at
        self.is_primary = b"role:master" in info
        if not self.is_primary:
            return  # a backup may read a replica, and nothing can be written there
        self._online = {(ip, port): int(offset) for ip, port, offset in _ONLINE.findall(info)}
        self._given_up &= self._behind(self.offset)
        self.needed = max(self.needed, len(self._online) - len(self._given_up))
        self.offset = int(_OFFSET.findall(info)[0])

    def give_up(self, offset: int) -> None:
        """Stop waiting for the replicas that are gone, or have not reached `offset`."""
        self._given_up = self._behind(offset)
        self.needed = len(self._online) - len(self._given_up)

    def _behind(self, offset: int) -> set[tuple[bytes, bytes]]:
        return {replica for replica, reached in self._online.items() if reached < offset}
