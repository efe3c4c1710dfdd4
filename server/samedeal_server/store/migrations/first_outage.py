"""Notes when the old servers stopped, so that the time until a new one starts is an outage.

Servers of format 2 noted it themselves, and those of format 1 did not.
"""

from samedeal_server.store.redis.link import Link


async def migrate(link: Link) -> None:
    for latest in await link.call("ZRANGE", "sd:processes", -1, -1):
        beat = await link.call("ZSCORE", "sd:processes", latest)
        await link.call("HSETNX", "sd:uptime", "last", int(float(beat)))
