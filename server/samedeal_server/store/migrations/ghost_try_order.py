"""Puts the tries at each player's ghosts in order, so that the newest can be read alone."""

import json

from samedeal_server.store.migrations import walk
from samedeal_server.store.redis.link import Link


async def migrate(link: Link) -> None:
    await walk.each_key(link, "sd:player:{*}:tries", _order)


async def _order(link: Link, tries: str) -> None:
    async for _, row in walk.fields(link, tries):
        code, run, _, at, *_ = json.loads(row)
        rest = f"{at:013} {code}"
        await link.call("ZADD", f"{tries}:order", 0, f"* {rest}", 0, f"{run} {rest}")
