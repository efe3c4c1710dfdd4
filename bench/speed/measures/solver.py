"""Whether moves are acknowledged as quickly while the solver has a queue."""

import asyncio
from collections import defaultdict
from itertools import count

from bench.speed.figures import Figure, Findings, excess
from bench.speed.load import p99_ms, play
from bench.speed.plan import Plan, tell
from bench.speed.systems.samedeal import Samedeal
from bench.speed.wire import together


async def measure(plan: Plan) -> Findings:
    rate, moves = plan.size(2000, 80), plan.size(25, 20)
    p99, answers, seeds = defaultdict(list), [], count(1)

    async def ask(system: Samedeal, under_way: asyncio.Event, enough: asyncio.Event) -> int:
        """One question after another, so there is always a search running and others waiting."""
        socket, _ = await system.greet(system.port)
        answered = 0
        while not enough.is_set():
            socket.say("create", variant="triple-yukon", seats=1, seed=str(next(seeds)))
            for question, answer in ("hint", "hinted"), ("assess", "assessed"):
                socket.say(question)
                await socket.expect(answer)
                answered += under_way.is_set()
            under_way.set()
        await socket.close()
        return answered

    async with plan.samedeal() as system:
        players = await system.races(plan.size(200, 2))

        async def race(label: str) -> None:
            window = tell(f"solver {label}", await play(system, players, rate, moves))
            p99[label].append(p99_ms(window.answered))

        async def race_meanwhile(under_way: asyncio.Event, enough: asyncio.Event) -> int:
            await under_way.wait()
            await race("busy")
            enough.set()
            return 0

        await play(system, players, rate, 2)  # to warm up
        for busy in plan.turns([False, True]):
            if busy:
                events = asyncio.Event(), asyncio.Event()
                askers = [ask(system, *events) for _ in range(plan.size(8, 2))]
                answers.append(sum(await together([race_meanwhile(*events), *askers])))
            else:
                await race("idle")

    idle, loaded = (
        Figure(f"p99 until acknowledged, solver {label}", "ms", p99[label])
        for label in ("idle", "busy")
    )
    return Findings(
        [
            idle,
            loaded,
            excess("added by the solver", loaded, idle, 10),
            Figure("hints and verdicts given meanwhile", "", answers),
        ]
    )
