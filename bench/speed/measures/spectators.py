"""What a crowd costs for each frame delivered, and what it does to the racers."""

from collections import defaultdict
from contextlib import AsyncExitStack

from bench.speed.crowd import crowd
from bench.speed.figures import Figure, Findings, excess, ratio
from bench.speed.load import p99_ms, play
from bench.speed.plan import Plan, tell
from bench.speed.systems.floor import Floor
from bench.speed.systems.system import System
from bench.speed.wire import Failure

_RATE = 50  # the floor broadcasts every fifth move, to match Samedeal's ten frames a second


async def measure(plan: Plan) -> Findings:
    size, moves = plan.size(5000, 60), plan.size(110, 10)
    cpu, p99, frames = defaultdict(list), defaultdict(list), defaultdict(list)
    floor, ours, floor_alone, ours_alone = Floor(), plan.samedeal(), Floor(), plan.samedeal()
    systems: list[System] = [floor_alone, floor, ours_alone, ours]
    async with AsyncExitStack() as running:
        enter = running.enter_async_context
        racers = {system: await (await enter(system)).races(1) for system in systems}
        crowds = {
            floor: await enter(crowd(size, floor.port, f"/watch/{racers[floor][0].code}")),
            ours: await enter(crowd(size, ours.port, "/ws", racers[ours][0].code)),
        }
        for system in plan.turns(systems):
            before = system.cpu()
            window = await play(system, racers[system], _RATE, moves)
            if system in crowds:
                frames[system].append(await crowds[system].frames())
                if frames[system][-1] < size:
                    raise Failure(f"{system.name} told its spectators nothing")
            cpu[system].append(system.cpu().since(before).total)
            tell(f"{system.name}, {size * (system in crowds):,} watching", window)
            p99[system].append(p99_ms(window.seen))

    def per_frame(label: str, watched: System, alone: System) -> Figure:
        rounds = zip(cpu[watched], cpu[alone], frames[watched], strict=True)
        return Figure(label, "µs", [1e6 * (more - less) / count for more, less, count in rounds])

    bare = per_frame("CPU per frame delivered: bare `broadcast()`", floor, floor_alone)
    full = per_frame("CPU per frame delivered: Samedeal", ours, ours_alone)
    quiet = Figure("racers' p99 until seen, with no spectator", "ms", p99[ours_alone])
    watched = Figure(f"racers' p99 until seen, with {size:,}", "ms", p99[ours])
    return Findings(
        [
            bare,
            full,
            ratio("Samedeal to `broadcast()`", full, bare, 1.5),
            quiet,
            watched,
            excess("added by the spectators", watched, quiet, 20),
        ]
    )
