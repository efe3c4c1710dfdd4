"""An office opens one link to a race that is gone, and then a good one."""

import asyncio
import json

from bench.speed.figures import Figure
from bench.speed.loads.stage import Stage, Strike
from bench.speed.plan import Plan
from bench.speed.wire import Socket, together

_DEAD = "DDDDDD"


async def prepare(stage: Stage, plan: Plan) -> Strike:
    office, times = stage.office(), plan.size(10, 2)
    host, *crowd = await office.guests(1 + plan.size(100, 3))
    host.say("create", variant="tripeaks", seed="1")
    code = (await host.expect("snapshot"))["code"]

    async def is_refused(socket: Socket) -> bool:
        """Each opening asks for the page, and then for the race."""
        for _ in range(times):
            await office.get(f"/r/{_DEAD}")
            await _answer(socket, "join", _DEAD)
        await all_tried.wait()
        return await _answer(socket, "watch", code) == "error"

    async def strike() -> list[Figure]:
        refused = sum(await together(map(is_refused, crowd)))
        label = f"good links refused after {times * len(crowd):,} openings of a dead one"
        return [Figure(label, "", [refused], 0)]

    all_tried = asyncio.Barrier(len(crowd))
    return strike


async def _answer(socket: Socket, request: str, code: str) -> str:
    socket.say(request, code=code)
    while (kind := json.loads(await socket.receive())["type"]) not in ("error", "snapshot"):
        pass
    return str(kind)
