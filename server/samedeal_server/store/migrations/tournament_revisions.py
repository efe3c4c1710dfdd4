"""Gives each tournament's log a revision, as a race's has, in place of the field `turned`."""

from samedeal_server.store.migrations import walk
from samedeal_server.store.redis.link import Link


async def migrate(link: Link) -> None:
    await walk.each_key(link, "sd:tournament:{*}", _count)


async def _count(link: Link, key: str) -> None:
    revision = 0
    async for _, line in walk.lines(link, key):
        revision += line.split(b" ", 2)[1] not in (b"entered", b"withdrew")
    if revision:
        await link.call("HSETNX", key, "revision", revision)
        await link.call("HDEL", key, "turned")
