"""The memory of each connected player, and whether a move costs more when they are many."""

from collections import defaultdict
from collections.abc import Callable

from bench.speed.figures import Figure, Findings, cost, headline, ratio
from bench.speed.load import play
from bench.speed.plan import Plan, tell
from bench.speed.systems.floor import Floor
from bench.speed.systems.system import System
from bench.speed.usage import resident_bytes


async def measure(plan: Plan) -> Findings:
    many, rate = plan.size(10_000, 20), plan.size(2000, 40)
    few = many // 10
    with_few, with_many, kibibytes = defaultdict(list), defaultdict(list), defaultdict(list)
    # A new server each time, as a process seldom gives memory back.
    makers: list[Callable[[], System]] = [Floor, plan.samedeal]
    for new_system in plan.turns(makers):
        async with new_system() as system:
            name = system.name
            empty = resident_bytes(system.processes())
            players = await system.races(few // 2)
            await play(system, players, rate, 1)  # to warm up
            window = await play(system, players, rate, 20)
            with_few[name].append(tell(f"{name}, {few:,} players", window))
            players += await system.races((many - few) // 2)
            window = await play(system, players, rate, 2)
            with_many[name].append(tell(f"{name}, {many:,} players", window))
            full = resident_bytes(system.processes())
            kibibytes[name].append((full - empty) / many / 1024)

    figures = []
    for name, sizes in kibibytes.items():
        most_kibibytes, most_ratio = (None, None) if name == Floor.name else (25, 1)
        small = cost(f"CPU per move with {few:,} players: {name}", with_few[name])
        large = cost(f"CPU per move with {many:,} players: {name}", with_many[name])
        memory = Figure(
            f"memory for each of {many:,} players: {name}", "KiB", sizes, most_kibibytes
        )
        figures += [
            memory if name == Floor.name else headline(memory),
            small,
            large,
            ratio(f"{many:,} to {few:,}: {name}", large, small, most_ratio),
        ]
    return Findings(figures)
