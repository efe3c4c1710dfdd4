"""The cost of a move beside its cost at an earlier commit, under the same load."""

from collections import defaultdict
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path

from bench.speed.figures import Figure, Findings, cost, ratio
from bench.speed.measures.moves import Contender, run_lap
from bench.speed.plan import Plan, tell
from bench.speed.systems.samedeal import Samedeal
from bench.speed.wire import together

_NO_WORSE = 1


async def measure(plan: Plan, commit: str, program: Path) -> Findings:
    rate, races = plan.size(2000, 80), plan.size(200, 2)
    # Neither side has a stock of deals, which the first release would fill meanwhile.
    today = partial(Samedeal, flags=["--deal-stock", 0])
    earlier = partial(today, command=[str(program)], protocol=1)  # which every commit takes
    async with AsyncExitStack() as running:
        start = running.enter_async_context
        ours, theirs = await start(today()), await start(earlier())
        ours_apart = await start(today(processes=2, apart=True))
        theirs_apart = await start(earlier(processes=2, apart=True))
        pairs = {
            case: (
                Contender(f"{case}, now", now, variant, count),
                Contender(f"{case}, at {commit}", before, variant, count),
            )
            for case, now, before, variant, count in (
                ("TriPeaks", ours, theirs, "tripeaks", races),
                ("Triple Yukon", ours, theirs, "triple-yukon", plan.size(50, 1)),
                ("rivals apart", ours_apart, theirs_apart, "tripeaks", races),
            )
        }
        await together(
            run_lap(Contender("warming up", system, "tripeaks", races // 2), rate)
            for system in (ours, theirs, ours_apart, theirs_apart)
        )
        windows = defaultdict(list)
        for number in range(plan.rounds):
            for pair in pairs.values():
                # Back to back, and each goes first in turn, so that drift favours neither.
                for each in pair[::-1] if number % 2 else pair:
                    windows[each].append(tell(each.label, (await run_lap(each, rate)).window))

    figures: list[Figure] = []
    for case, pair in pairs.items():
        now_cpu, before_cpu = (cost(f"CPU per move: {each.label}", windows[each]) for each in pair)
        figures += now_cpu, before_cpu
        figures.append(ratio(f"{case}, now to {commit}", now_cpu, before_cpu, _NO_WORSE))
    return Findings(figures)
