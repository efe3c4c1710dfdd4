"""Whether moves are acknowledged as quickly while a crowd has a changing leaderboard open."""

import asyncio
import time
from collections import defaultdict
from datetime import UTC, datetime
from functools import partial
from itertools import count, pairwise

from bench.speed.figures import Figure, Findings, excess
from bench.speed.load import p99_ms, play
from bench.speed.plan import Plan, tell
from bench.speed.systems.samedeal import Samedeal
from bench.speed.wire import Socket, together
from samedeal_server.store.redis.link import open_link
from samedeal_server.store.results.rankings import RankingStore

_SECONDS_BETWEEN_RESULTS = 0.25


async def measure(plan: Plan) -> Findings:
    rate, moves, size = plan.size(2000, 80), plan.size(25, 20), plan.size(1000, 3)
    day, times = datetime.now(UTC).date(), count(1)
    p99, longest = defaultdict(list), []
    updates: dict[Socket, list[float]] = defaultdict(list)

    def note_update(socket: Socket, frame: bytes) -> None:
        if frame.startswith(b'{"type":"leaderboard"'):
            updates[socket].append(time.monotonic())

    async def enter(rankings: RankingStore, id: str) -> None:
        await rankings.enter("tripeaks", day, id, (28, next(times)))

    async def follower(system: Samedeal, rankings: RankingStore) -> Socket:
        async with system.door:
            socket, welcome = await system.greet(system.port)
            await enter(rankings, welcome["player"]["id"])
        return socket

    async def follow(system: Samedeal, socket: Socket) -> None:
        async with system.door:
            socket.say("follow", variant="tripeaks", date=day.isoformat())
            await socket.expect("leaderboard")
        socket.listener = partial(note_update, socket)

    async def unfollow(socket: Socket) -> None:
        socket.listener = socket.keep
        socket.say("unfollow")
        socket.say("ping")
        await socket.expect("pong")

    async def post_results(rankings: RankingStore) -> None:
        while True:
            await enter(rankings, f"{next(times):010}")
            await asyncio.sleep(_SECONDS_BETWEEN_RESULTS)

    async with plan.samedeal() as system, open_link(system.store_url) as link:
        rankings = RankingStore(link)
        players = await system.races(plan.size(200, 2))
        crowd = await together(follower(system, rankings) for _ in range(size))
        await play(system, players, rate, 2)  # to warm up
        for following in plan.turns([0, size]):
            await together(follow(system, socket) for socket in crowd[:following])
            results, start = asyncio.create_task(post_results(rankings)), time.monotonic()
            updates.clear()
            try:
                window = tell(f"{following:,} following", await play(system, players, rate, moves))
            finally:
                results.cancel()
            p99[following].append(p99_ms(window.answered))
            if following:
                end = time.monotonic()
                waits = (pairwise([start, *updates[socket], end]) for socket in crowd)
                longest.append(max(b - a for each in waits for a, b in each))
            await together(unfollow(socket) for socket in crowd)

    alone = Figure("p99 until acknowledged, nobody following", "ms", p99[0])
    crowded = Figure(f"p99 until acknowledged, {size:,} following", "ms", p99[size])
    return Findings(
        [
            alone,
            crowded,
            excess("added by the followers", crowded, alone, 20),
            Figure("the longest that a follower went without an update", "s", longest, 2),
        ]
    )
