"""Puts each running race on its players' lists of unfinished games, which format 1 did not have."""

import json

from samedeal_server.store import keys
from samedeal_server.store.migrations import walk
from samedeal_server.store.redis.link import Link


async def migrate(link: Link) -> None:
    await walk.each_key(link, "sd:race:*", _list_race)


async def _list_race(link: Link, key: str) -> None:
    if await link.call("HEXISTS", key, "record"):
        return
    sat_down = {}
    async for _, line in walk.lines(link, key):
        at, kind, text = line.split(b" ", 2)
        if kind == b"connected":
            sat_down[json.loads(text)["id"]] = int(at)
    for id, since in sat_down.items():
        if await link.call("EXISTS", keys.player(id)):  # a bot has none
            await link.call("ZADD", keys.unfinished(id), "NX", since, key.rpartition(":")[2])
