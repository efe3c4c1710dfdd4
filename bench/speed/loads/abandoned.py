"""A crowd asks for deals that take long to find, and hangs up."""

import asyncio
import time

from bench.speed.figures import Figure
from bench.speed.loads.stage import Stage, Strike
from bench.speed.plan import Plan
from bench.speed.wire import Socket, together


async def prepare(stage: Stage, plan: Plan) -> Strike:
    crowd = await stage.office().guests(plan.size(200, 3))
    host, other = await stage.office().guests(2)

    async def strike() -> list[Figure]:
        for socket in crowd:
            socket.say("create", variant="triple-yukon", difficulty="hard")
        await asyncio.sleep(0.5)
        for socket in crowd:
            socket.transport.abort()
        bot, deal = await together([_first_move_of_a_bot(host), _another_deal(other)])
        return [
            Figure(f"after {len(crowd)} hang up, a bot first moves in", "s", [bot], 5),
            Figure("a deal of another game is found in", "s", [deal], 5),
        ]

    return strike


async def _first_move_of_a_bot(host: Socket) -> float:
    """From the start of its race, so with its time to think."""
    host.say("create", variant="tripeaks", seed="1", bots=["expert"])
    host.say("ready")
    await host.expect("snapshot", phase="racing")
    start = time.monotonic()
    while not any("shape" in each for each in (await host.expect("progress"))["players"]):
        pass
    return time.monotonic() - start


async def _another_deal(socket: Socket) -> float:
    start = time.monotonic()
    socket.say("create", variant="tripeaks")
    await socket.expect("snapshot")
    return time.monotonic() - start
