"""Players race the ghost of the longest game that there can be, and are done at once."""

import asyncio
import time

from bench.speed.figures import Figure, Findings, excess
from bench.speed.load import p99_ms, play
from bench.speed.loads.archive import long_game
from bench.speed.loads.stage import Stage, Strike, merged
from bench.speed.plan import Plan, tell
from bench.speed.wire import Socket, together
from samedeal_server.config import Limits

_CODE = "GGGGGG"


async def measure(plan: Plan) -> Findings:
    """It does not wait for the ghosts to finish, which `stalls` does."""
    rate, moves, rounds = plan.size(2000, 80), plan.size(15, 10), []
    for _ in range(plan.rounds):
        async with Stage() as stage:
            challengers = await _challengers(stage, plan)
            racers, _ = await asyncio.gather(
                stage.races(plan.size(200, 2)), together(map(_challenge, challengers))
            )
            await play(stage, racers, rate, 2)  # to warm up
            quiet = tell("ghosts in step", await play(stage, racers, rate, moves))
            stage.longest_stop()
            for socket in challengers:
                socket.say("done")
            rushed = tell("ghosts catching up", await play(stage, racers, rate, moves))
            before = Figure("p99 until acknowledged, before", "ms", [p99_ms(quiet.answered)])
            during = Figure("the same while the ghosts catch up", "ms", [p99_ms(rushed.answered)])
            added = excess("added by the ghosts", during, before, 20)
            rounds.append([before, during, added, stage.longest_stop()])
    return merged(rounds)


async def prepare(stage: Stage, plan: Plan) -> Strike:
    challengers = await _challengers(stage, plan)

    async def strike() -> list[Figure]:
        await together(map(_challenge, challengers))
        start = time.monotonic()
        for socket in challengers:
            socket.say("done")
        await together(map(_result, challengers))
        return [Figure("the ghosts have all finished in", "s", [time.monotonic() - start])]

    return strike


async def _challengers(stage: Stage, plan: Plan) -> list[Socket]:
    office = stage.office()
    long_game(stage, _CODE, (await office.guest())[1], plan.size(Limits().max_moves, 600))
    return await office.guests(plan.size(5, 2))


async def _challenge(socket: Socket) -> None:
    socket.say("ghost", code=_CODE)
    await socket.expect("snapshot", phase="racing")


async def _result(socket: Socket) -> None:
    """The frames before it are too many to be worth parsing."""
    while not (await socket.receive()).startswith(b'{"type":"finished"'):
        pass
