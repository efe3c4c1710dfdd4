"""What the operator has announced: a notice, and a stop."""

from collections.abc import Callable

from samedeal_server.race.stops import Stop
from samedeal_server.store import keys
from samedeal_server.store.clock import Clock
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.subscriber import Subscriber
from samedeal_server.store.uptime import UptimeStore


class AnnouncementStore:
    """`notice` and `stop` are as of the last `refresh`."""

    def __init__(
        self, link: Link, subscriber: Subscriber, clock: Clock, uptime: UptimeStore
    ) -> None:
        self._link, self._subscriber, self._clock, self._uptime = link, subscriber, clock, uptime
        self.notice: str | None = None
        self._stop: Stop | None = None

    @property
    def stop(self) -> Stop | None:
        """The announced stop, unless it is over."""
        stop = self._stop
        return None if not stop or stop.is_over(self._clock.now(), self._uptime.recorded) else stop

    async def refresh(self) -> None:
        notice, stop = await self._link.call("HMGET", keys.ANNOUNCEMENTS, "notice", "stop")
        self.notice = notice.decode() if notice else None
        self._stop = Stop(*map(int, stop.split())) if stop else None

    async def set_notice(self, text: str | None) -> None:
        await self._set("notice", text)

    async def set_stop(self, stop: Stop | None) -> None:
        await self._set("stop", f"{stop.at} {stop.until}" if stop else None)

    async def listen(self, hear: Callable[[], None]) -> None:
        """Call `hear` whenever either may have changed."""
        await self._subscriber.listen(keys.ANNOUNCEMENTS, lambda _: hear())

    async def _set(self, field: str, value: str | None) -> None:
        if value is None:
            await self._link.call("HDEL", keys.ANNOUNCEMENTS, field)
        else:
            await self._link.call("HSET", keys.ANNOUNCEMENTS, field, value)
        await self._link.call("SPUBLISH", keys.ANNOUNCEMENTS, field)
        await self.refresh()
