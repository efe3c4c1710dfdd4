"""Whether a profile costs more for a player who has played far more."""

import asyncio
from collections import defaultdict

from redis import Redis

from bench.speed.figures import Figure, Findings, ratio
from bench.speed.loads.archive import long_history
from bench.speed.loads.stage import Office, Stage, Strike, alone
from bench.speed.plan import Plan
from bench.speed.systems.samedeal import Samedeal
from bench.speed.wire import Failure, Socket, together
from samedeal_server.store import keys


async def measure(plan: Plan) -> Findings:
    """Every read is the first since its player finished a game."""
    short, long = sizes = plan.size((50, 20_000), (50, 200))
    reads, cpu_ms = plan.size(10, 2), defaultdict(list)
    async with Samedeal(default_limits=True) as system:
        office, totals = Office(system), {size: size for size in sizes}
        players = {size: await office.guest() for size in sizes}
        for size, (_, id) in players.items():
            long_history(system.store_url, id, size)
        await _read(office, players[short][1], short)  # to warm up
        before = system.cpu()
        await _play(players[long][0])
        totals[long] += 1
        with Redis.from_url(system.store_url) as redis:
            while not redis.exists(keys.summary(players[long][1])):
                await asyncio.sleep(0.05)
        once = system.cpu().since(before).total
        for size in plan.turns(sizes):
            (socket, id), seconds = players[size], 0.0
            for _ in range(reads):
                await _play(socket)
                totals[size] += 1
                await asyncio.sleep(0.05)  # for the last of the race's own work
                before = system.cpu()
                await _read(office, id, totals[size])
                seconds += system.cpu().since(before).total
            cpu_ms[size].append(1000 * seconds / reads)

    small, large = (Figure(f"CPU for a first read, {n:,} games", "ms", cpu_ms[n]) for n in sizes)
    return Findings(
        [
            small,
            large,
            ratio(f"{long:,} to {short:,}", large, small, 1.5),
            Figure(f"CPU, once, to summarise {long:,} games of an older release", "s", [once]),
            *(await alone(prepare, plan)).figures,
        ]
    )


async def prepare(stage: Stage, plan: Plan) -> Strike:
    """A crowd opens a profile that has no summary yet."""
    size, games, office = plan.size(100, 3), plan.size(20_000, 200), stage.office()
    _, id = await office.guest()
    long_history(stage.store_url, id, games)

    async def strike() -> list[Figure]:
        replies = await together(office.get(_path(id)) for _ in range(size))
        while (await office.get(_path(id))).status == 503:  # it is still being summarised
            pass
        await _read(office, id, games)
        unanswered = sum(each.status is None for each in replies)
        return [Figure(f"of {size} reads at once, with no status", "", [unanswered], 0)]

    return strike


async def _play(socket: Socket) -> None:
    socket.say("create", variant="tripeaks", seats=1, seed="1", listed=True)
    await socket.expect("snapshot", phase="racing")
    socket.say("done")
    await socket.expect("finished")


def _path(id: str) -> str:
    return f"/api/players/{id}"


async def _read(office: Office, id: str, games: int) -> None:
    profile = (await office.get(_path(id))).json()
    if (profile["total"], len(profile["history"])) != (games, 50):
        raise Failure(f"a profile of {games} games has {profile['total']}")
