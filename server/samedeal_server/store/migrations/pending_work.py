"""Puts all timers in one set under today's names, and empties the quick-match queue."""

from samedeal_server.pacing import BATCH
from samedeal_server.store.redis.link import Link

_TIMERS = "sd:due"


async def migrate(link: Link) -> None:
    await _move(link, _TIMERS, b" stand_ins", b" autoplay")
    await _move(link, "sd:tournaments:due", b" waiting", b" tournament_waiting")
    await _move(link, "sd:tournaments:due", b" running", b" tournament_running")
    await link.call("UNLINK", "sd:queue")  # its players were on the old servers, and queue again


async def _move(link: Link, source: str, old: bytes, new: bytes) -> None:
    async for timer, due in link.redis.zscan_iter(source, match=b"*" + old, count=BATCH):
        await link.call("ZADD", _TIMERS, int(due), timer.removesuffix(old) + new)
        await link.call("ZREM", source, timer)
