"""Whether a page costs more after a pause, as it would if the web folder were read again."""

import asyncio
import statistics

from bench.speed.figures import Figure, Findings, excess
from bench.speed.loads.stage import Office, Stage, Strike
from bench.speed.plan import Plan
from bench.speed.systems.samedeal import Samedeal
from bench.speed.wire import Failure

_PAUSE_SECONDS = 1.1


async def measure(plan: Plan) -> Findings:
    cpu_ms: dict[float, list[float]] = {0: [], _PAUSE_SECONDS: []}
    async with Samedeal(default_limits=True) as system:
        await _page(office := Office(system))  # to warm up
        for pause in plan.turns(cpu_ms):
            costs = []
            for _ in range(plan.size(3, 1)):
                await asyncio.sleep(pause)
                before = system.cpu()
                await _page(office)
                costs.append(1000 * system.cpu().since(before).total)
            cpu_ms[pause].append(statistics.median(costs))
    soon = Figure("CPU for a page, just after another", "ms", cpu_ms[0])
    late = Figure("the same after a pause", "ms", cpu_ms[_PAUSE_SECONDS])
    return Findings([soon, late, excess("added by the pause", late, soon, 2)])


async def prepare(stage: Stage, plan: Plan) -> Strike:
    office = stage.office()

    async def strike() -> list[Figure]:
        for _ in range(plan.size(10, 1)):
            await _page(office)
            await asyncio.sleep(_PAUSE_SECONDS)
        return []

    return strike


async def _page(office: Office) -> None:
    if (status := (await office.get("/")).status) != 200:
        raise Failure(f"the page got {status}")
