"""Recent outages: times when no server was up, or none could reach the store."""

from pydantic_core import from_json

from samedeal_server.race.uptime import Uptime
from samedeal_server.store import keys
from samedeal_server.store.clock import Clock
from samedeal_server.store.errors import StoreUnavailable
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script

_UPTIME = Script("uptime")
_OUTAGE_MS = 2500  # every server reports once a second
_OUTAGES_KEPT = 200


class UptimeStore:
    def __init__(self, link: Link, clock: Clock) -> None:
        self._link, self._clock = link, clock
        self._last = Uptime()
        self._read_at = 0
        self._was_down = True

    @property
    def known(self) -> Uptime:
        """The outages as last read. If that was too long ago, the time since counts as one."""
        if self._is_stale and self._read_at:
            return Uptime((*self._last.outages, (self._read_at, self._clock.now())))
        return self._last

    @property
    def recorded(self) -> Uptime:
        """The outages as last read, and no guess about the time since."""
        return self._last

    async def current(self) -> Uptime:
        """Like `known`, but it asks the store if there may be an outage that is not known."""
        return await self.read() if self._is_stale else self._last

    async def read(self) -> Uptime:
        """Read the outages, and report this server as up, which records one that has just ended."""
        asked_at = await self._clock.read() if self._was_down else self._clock.now()
        arguments = self._clock.frozen, _OUTAGE_MS, int(self._was_down), _OUTAGES_KEPT
        try:
            times = from_json(await self._link.call(*_UPTIME([keys.UPTIME], *arguments)))
        except StoreUnavailable:
            self._was_down = True
            raise
        self._was_down, self._read_at = False, asked_at
        self._last = _uptime(times)
        return self._last

    async def look(self) -> None:
        """Read the outages for a command, which must not report a server as up."""
        outages = await self._link.call("HGET", keys.UPTIME, "outages")
        self._last = _uptime(from_json(outages or "[]"))

    @property
    def _is_stale(self) -> bool:
        is_overdue = not self._clock.frozen and self._clock.now() - self._read_at > _OUTAGE_MS
        return self._was_down or is_overdue


def _uptime(times: list[int]) -> Uptime:
    return Uptime(tuple(zip(times[::2], times[1::2], strict=True)))
