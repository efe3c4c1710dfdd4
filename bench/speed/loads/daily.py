"""A crowd asks for a daily that has no deal yet."""

import time

from bench.speed.figures import Figure
from bench.speed.loads.stage import Stage, Strike
from bench.speed.plan import Plan
from bench.speed.wire import Failure, Socket, together


async def prepare(stage: Stage, plan: Plan) -> Strike:
    crowd = await stage.office().guests(plan.size(950, 3))
    variant = plan.size("triple-yukon", "tripeaks")

    async def deal_of(socket: Socket) -> str | None:
        socket.say("daily", variant=variant)
        try:
            return str((await socket.expect("snapshot", phase="racing"))["commitment"])
        except (Failure, TimeoutError):
            return None

    async def strike() -> list[Figure]:
        start = time.monotonic()
        deals = await together(map(deal_of, crowd))
        if len({*deals} - {None}) > 1:
            raise Failure("the daily had more than one deal")
        return [
            Figure(
                f"of {len(crowd)} who ask for a new daily, not served", "", [deals.count(None)], 0
            ),
            Figure("the last has their cards in", "s", [time.monotonic() - start]),
        ]

    return strike
