"""A crowd follows a leaderboard that keeps changing. The `followers` measure has it alone."""

import asyncio
import time
from datetime import UTC, datetime
from itertools import pairwise

from bench.speed.figures import Figure
from bench.speed.loads.stage import Stage, Strike
from bench.speed.plan import Plan
from bench.speed.wire import Socket, together
from samedeal_server.store.store import open_store

_SECONDS_BETWEEN_RESULTS = 0.25


async def prepare(stage: Stage, plan: Plan) -> Strike:
    office, day = stage.office(), datetime.now(UTC).date()
    crowd = await together(office.guest() for _ in range(plan.size(1000, 3)))
    async with open_store(stage.store_url) as store:
        enter = store.rankings.enter
        await together(enter("tripeaks", day, id, (28, n)) for n, (_, id) in enumerate(crowd, 1))

    async def follow(socket: Socket) -> list[float]:
        socket.say("follow", variant="tripeaks", date=day.isoformat())
        await socket.expect("leaderboard")
        updates = [time.monotonic()]
        socket.listener = lambda _: updates.append(time.monotonic())
        return updates

    async def strike() -> list[Figure]:
        heard = await together(follow(socket) for socket, _ in crowd)
        start = time.monotonic()
        async with open_store(stage.store_url) as store:
            for n in range(plan.size(80, 4)):
                await store.rankings.enter("tripeaks", day, f"{n:010}", (28, n))
                await asyncio.sleep(_SECONDS_BETWEEN_RESULTS)
        end = time.monotonic()
        times = ([start, *(at for at in each if at > start), end] for each in heard)
        longest = max(b - a for each in times for a, b in pairwise(each))
        return [Figure("the longest that a follower went without an update", "s", [longest], 2)]

    return strike
