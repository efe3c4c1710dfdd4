"""The longest stop of the event loop with every load on it at once, beside ordinary races."""

import asyncio
from dataclasses import replace

from bench.speed.figures import Figure, Findings, headline
from bench.speed.load import p99_ms, play
from bench.speed.loads import (
    abandoned,
    daily,
    dead_link,
    following,
    ghosts,
    pages,
    profiles,
    queue,
    reads,
    replays,
)
from bench.speed.loads.stage import Stage, Strike, alone
from bench.speed.plan import Plan
from bench.speed.wire import together

_ALL = replays, profiles, daily, abandoned, queue, following, ghosts, dead_link, pages, reads


async def measure(plan: Plan) -> Findings:
    *others, stop = (await alone(_prepare, plan)).figures
    label = f"{stop.label}, with every load at once beside {plan.size(200, 2)} races"
    return Findings([headline(replace(stop, label=label)), *others])


async def _prepare(stage: Stage, plan: Plan) -> Strike:
    rate, moves = plan.size(2000, 80), plan.size(25, 10)
    strikes = [await each.prepare(stage, plan) for each in _ALL]
    players = await stage.races(plan.size(200, 2))
    await play(stage, players, rate, 2)  # to warm up

    async def strike() -> list[Figure]:
        struck, waits = asyncio.create_task(together(each() for each in strikes)), []
        try:
            while not struck.done():
                waits += (await play(stage, players, rate, moves)).answered
        finally:
            struck.cancel()
        # Their targets are for a server that has only one of them to deal with.
        outcomes = [replace(figure, most=None) for each in struck.result() for figure in each]
        return [
            *(each for each in outcomes if each.unit != "MiB"),
            Figure("the racers' p99 until acknowledged", "ms", [p99_ms(waits)]),
            Figure("their longest wait", "ms", [1000 * max(waits)]),
        ]

    return strike
