"""The only clock: the store's, in milliseconds since 1970."""

import time

from samedeal_server.store import keys
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script

_CLOCK = Script("clock")


class Clock:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._offset = 0.0
        # The time that a test has set, or 0. It is passed to scripts, since on a cluster they
        # cannot read its key.
        self.frozen = 0

    def now(self) -> int:
        """The store's last reading plus the time since. Never ahead of the store."""
        return self.frozen or int(time.monotonic() * 1000 + self._offset)

    async def read(self) -> int:
        real, frozen = await self._link.call(*_CLOCK([keys.CLOCK]), on_arrival=self._set)
        return int(frozen or real)

    async def real(self) -> int:
        """The store's time, even if a test has set another."""
        real, _ = await self._link.call(*_CLOCK([keys.CLOCK]))
        return int(real)

    def _set(self, reading: list[int]) -> None:
        real, self.frozen = reading
        self._offset = real - time.monotonic() * 1000
