"""The last times during which no server was up, or none could reach the store."""

from pydantic_core import from_json

from samedeal_server.race.absence import Uptime
from samedeal_server.store import keys
from samedeal_server.store.clock import Clock
from samedeal_server.store.errors import StoreUnavailable
from samedeal_server.store.format import Format
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script

_UPTIME = Script("uptime")
_OUTAGE_MS = 2500  # every server reports once a second
_OUTAGES_KEPT = 32


class UptimeStore:
    def __init__(self, link: Link, clock: Clock, format: Format) -> None:
        self._link, self._clock, self._format = link, clock, format
        self.known = Uptime()
        self._was_down = True

    async def read(self) -> Uptime:
        """It also says that this server is up, so an outage that has just ended is in it."""
        if not self._format.is_current:  # servers of an older release do not report
            self._was_down = True
            return Uptime(((0, self._clock.now()),))
        arguments = self._clock.frozen, _OUTAGE_MS, int(self._was_down), _OUTAGES_KEPT
        try:
            times = from_json(await self._link.call(*_UPTIME([keys.UPTIME], *arguments)))
        except StoreUnavailable:
            self._was_down = True
            raise
        self._was_down = False
        self.known = Uptime(tuple(zip(times[::2], times[1::2], strict=True)))
        return self.known
