"""The cost of a move in each game, from the deal to the win, beside TriPeaks."""

from collections import defaultdict
from dataclasses import replace
from statistics import fmean

from bench.speed.figures import Findings, cost, headline, ratio
from bench.speed.load import play
from bench.speed.plan import Plan, tell
from bench.speed.wire import together
from samedeal_server.games import VARIANTS

_YARDSTICK = "tripeaks"
_MOST = 1.5


async def measure(plan: Plan) -> Findings:
    rate, races, moves = plan.size(2000, 80), plan.size(40, 1), plan.size(None, 2)
    windows = defaultdict(list)
    # TriPeaks is played at both ends, against the machine's drift.
    order = [*VARIANTS, _YARDSTICK]
    for _ in range(plan.rounds):
        async with plan.samedeal() as system:
            await play(system, await system.races(races), rate, moves)  # to warm up
            seated = await together(system.races(races, variant) for variant in order)
            for variant, players in zip(order, seated, strict=True):
                windows[variant].append(tell(variant, await play(system, players, rate, moves)))

    cpu = {variant: cost(f"CPU per move: {variant}", its) for variant, its in windows.items()}
    both = cpu.pop(_YARDSTICK)
    means = [fmean(both.values[at : at + 2]) for at in range(0, len(both.values), 2)]
    yardstick = replace(both, values=means)
    ratios = [ratio(f"{name} to TriPeaks", its, yardstick, _MOST) for name, its in cpu.items()]
    dearest = max(ratios, key=lambda each: each.median)
    ratios.remove(dearest)
    label = f"a move of the dearest game: {dearest.label}"
    return Findings([yardstick, headline(replace(dearest, label=label)), *ratios])
