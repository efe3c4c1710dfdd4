"""A crowd asks for a quick match at once, in a game whose deals take long to find."""

import random
import time
import timeit
from collections import Counter

from bench.speed.figures import Figure, Findings, ratio
from bench.speed.loads.stage import Stage, Strike, alone
from bench.speed.plan import Plan
from bench.speed.wire import Failure, together
from samedeal_server.services.modes.pairing import pairs
from samedeal_server.store.races.tickets import Ticket


async def measure(plan: Plan) -> Findings:
    short, long = sizes = plan.size((4000, 40_000), (40, 400))
    small, large = (
        Figure(f"CPU to pair {size:,}", "ms", [_pairing_ms(size) for _ in range(plan.rounds)])
        for size in sizes
    )
    rush = await alone(prepare, plan)
    return Findings(
        [*rush.figures, small, large, ratio(f"{long:,} to {short:,}", large, small, 20)]
    )


async def prepare(stage: Stage, plan: Plan) -> Strike:
    crowd = await stage.office().guests(plan.size(900, 4))
    variant = plan.size("triple-yukon", "tripeaks")

    async def strike() -> list[Figure]:
        start = time.monotonic()
        for socket in crowd:
            socket.say("queue", variant=variant)
        snapshots = await together(socket.expect("snapshot") for socket in crowd)
        seconds = time.monotonic() - start
        sizes = Counter(each["code"] for each in snapshots).values()
        if odd := sum(size != 2 for size in sizes):
            raise Failure(f"after {seconds:.1f} s, {odd} races of the queue did not have a pair")
        await together(socket.expect("snapshot", phase="racing") for socket in crowd)
        return [Figure(f"all {len(crowd)} who queue are matched in", "s", [seconds], 10)]

    return strike


def _pairing_ms(size: int) -> float:
    chance = random.Random(0)
    tickets = [
        Ticket(str(n), "triple-yukon", round(chance.gauss(1500, 300)), n, False, "process", n)
        for n in range(size)
    ]
    return 1000 * timeit.timeit(lambda: pairs(tickets, size), timer=time.process_time, number=1)
