"""The room that a finished two-player TriPeaks race takes in the store, and that a year does."""

from functools import partial
from typing import cast

from redis import Redis

from bench.speed.figures import Figure, Findings
from bench.speed.load import play, win
from bench.speed.measures import year
from bench.speed.plan import Plan, tell
from bench.speed.systems.samedeal import Samedeal, SamedealPlayer
from harness.waiting import eventually
from samedeal_server.store import keys


async def measure(plan: Plan) -> Findings:
    """Sizes hardly vary, so there is one round."""
    races, rate = plan.size(400, 2), plan.size(4000, 100)
    async with plan.samedeal() as system:
        with Redis.from_url(system.store_url) as redis:
            await _finish(system, redis, max(1, races // 10), rate)  # loads scripts, sizes buffers
            at_first = _data_bytes(redis)
            players = await _finish(system, redis, races, rate)
            with_guests = _data_bytes(redis)
            system.regulars = [player.token for player in players]
            players = await _finish(system, redis, races, rate)
            with_regulars = _data_bytes(redis)
            sizes = [_key_bytes(redis, host.code) for host in players[::2]]
    return Findings(
        [
            Figure("`MEMORY USAGE` of a finished race", "B", sizes, 2048),
            Figure(
                "`used_memory` for each race, with both players' results",
                "B",
                [(with_regulars - with_guests) / races],
                2048,
            ),
            Figure(
                "the same for two new guests, accounts too", "B", [(with_guests - at_first) / races]
            ),
            *await year.figures(plan),
        ]
    )


async def _finish(system: Samedeal, redis: Redis, races: int, rate: float) -> list[SamedealPlayer]:
    players = await system.races(races)
    tell(f"{races} races", await play(system, players, rate))
    await win(system, players, rate / 10)
    for host in players[::2]:
        await eventually(partial(redis.hexists, keys.race(host.code), "record"), "the record")
    await eventually(lambda: not redis.zcard(keys.TIMERS), "the last timers")
    return cast(list[SamedealPlayer], players)


def _data_bytes(redis: Redis) -> int:
    """Less the buffers of connections and of the append-only file, which come and go."""
    memory = cast(dict[str, int], redis.info("memory"))
    return memory["used_memory"] - memory["mem_clients_normal"] - memory["mem_aof_buffer"]


def _key_bytes(redis: Redis, code: str) -> int:
    return cast(int, redis.memory_usage(keys.race(code), samples=0))
