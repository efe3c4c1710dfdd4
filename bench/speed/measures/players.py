"""The memory of each connected player, and whether a move costs more when they are many."""

from bench.speed.figures import Figure, Findings, cost, ratio
from bench.speed.load import play
from bench.speed.plan import Plan, tell
from bench.speed.usage import family, resident_bytes


async def measure(plan: Plan) -> Findings:
    many, rate = plan.size(10_000, 20), plan.size(2000, 40)
    few = many // 10
    with_few, with_many, kibibytes = [], [], []
    for _ in range(plan.rounds):
        # A new server each time, as a process seldom gives memory back.
        async with plan.samedeal() as system:
            empty = resident_bytes(family(system.servers[0].pid))
            players = await system.races(few // 2)
            await play(system, players, rate, 1)  # to warm up
            window = await play(system, players, rate, 20)
            with_few.append(tell(f"{few:,} players", window))
            players += await system.races((many - few) // 2)
            window = await play(system, players, rate, 2)
            with_many.append(tell(f"{many:,} players", window))
            full = resident_bytes(family(system.servers[0].pid))
            kibibytes.append((full - empty) / many / 1024)

    small = cost(f"CPU per move with {few:,} players", with_few)
    large = cost(f"CPU per move with {many:,} players", with_many)
    return Findings(
        [
            Figure(f"memory for each of {many:,} players", "KiB", kibibytes, 50),
            small,
            large,
            ratio(f"{many:,} to {few:,}", large, small, 1),
        ]
    )
