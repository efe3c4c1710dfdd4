"""A player says that they are done as soon as a race against seven Klondike bots begins."""

import time

from bench.speed.figures import Figure
from bench.speed.loads.stage import Stage, Strike
from bench.speed.plan import Plan


async def prepare(stage: Stage, plan: Plan) -> Strike:
    host, _ = await stage.office().guest()

    async def race() -> tuple[float, float]:
        """The time from Done to the result, and the CPU used meanwhile."""
        host.say("create", variant="klondike", seats=8, bots=["expert"] * 7)
        host.say("ready")
        await host.expect("snapshot", phase="racing")
        start, cpu = time.monotonic(), stage.cpu()
        host.say("done")
        await host.expect("finished")
        return time.monotonic() - start, stage.cpu().since(cpu).total

    async def strike() -> list[Figure]:
        waits, cpu = zip(*[await race() for _ in range(plan.size(8, 1))], strict=True)
        return [
            Figure(f"the longest of {len(waits)} waits for the result", "s", [max(waits)], 2),
            Figure("the most CPU used in one", "s", [max(cpu)]),
        ]

    return strike
