"""Whether a Triple Yukon move costs more late in a long game than early."""

from collections import defaultdict

from bench.speed.figures import Findings, cost, ratio
from bench.speed.load import play
from bench.speed.plan import Plan, tell
from bench.speed.systems.samedeal import Samedeal
from bench.speed.systems.system import Player
from bench.speed.wire import together
from samedeal_server.config import Limits

_FASTEST = 0.95 * Limits().messages_per_second


async def measure(plan: Plan) -> Findings:
    """Both servers get the same moves on the same boards. Only the length of the logs differs."""
    races, depth, late = plan.size(50, 1), plan.size(40, 4), plan.size(2000, 16)
    rate = 40 * races

    async def age(system: Samedeal, moves: int) -> list[Player]:
        players = await system.races(races, "triple-yukon")
        for player in players:
            player.game = player.game.turning_at(depth)
        for _ in range(moves // (2 * depth)):  # in stages, so that no backlog outgrows a burst
            await play(system, players, _FASTEST * len(players), 2 * depth)
        return players

    windows = defaultdict(list)
    async with plan.samedeal() as young, plan.samedeal() as old:
        veterans, _ = await together([age(old, late), age(young, 2 * depth)])
        for system in plan.turns([young, old]):
            players = veterans if system is old else await age(young, 0)
            window = await play(system, players, rate, depth)
            windows[system].append(tell(f"up to move {players[0].n:,}", window))
            if system is old:
                await play(system, players, rate, depth)  # back to the deal

    first = cost(f"CPU per Triple Yukon move, moves 1 to {depth}", windows[young])
    last = cost(f"the same moves after move {late:,}", windows[old])
    return Findings([first, last, ratio("late to early", last, first, 1)])
