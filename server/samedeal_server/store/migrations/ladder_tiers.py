"""Ranks established ratings above provisional ones. Format 1 ranked by the rating alone."""

from functools import partial

from samedeal_server.pacing import BATCH, in_batches
from samedeal_server.store.migrations.walk import each_key
from samedeal_server.store.redis.link import Link

_TIER = 10**6
_ESTABLISHED_GAMES = 10


async def migrate(link: Link) -> None:
    await each_key(link, "sd:ladder:*", _tier_ladder)


async def _tier_ladder(link: Link, ladder: str) -> None:
    untiered = -_TIER // 2, "+inf", "BYSCORE", "LIMIT", 0, BATCH
    while players := await link.call("ZRANGE", ladder, *untiered):
        await in_batches(partial(_tier, link, ladder), players)


async def _tier(link: Link, ladder: str, player: bytes) -> None:
    variant = ladder.removeprefix("sd:ladder:")
    games = await link.call("HGET", f"sd:player:{{{player.decode()}}}", f"games:{variant}")
    tier = 2 if int(games or 0) >= _ESTABLISHED_GAMES else 1
    if (score := int(float(await link.call("ZSCORE", ladder, player)))) >= -_TIER // 2:
        # The whole ladder comes last, since it says who is still to be done.
        for key in f"sd:{{{ladder}}}:people", f"sd:{{{ladder}}}:machines", ladder:
            await link.call("ZADD", key, "XX", score - tier * _TIER, player)
