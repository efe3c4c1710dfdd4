"""How soon the opponent sees a move as the load rises, and how much load is too much."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import AsyncExitStack

from bench.speed.figures import Curves, Figure, Findings, cost, excess
from bench.speed.load import Window, p99_ms, play
from bench.speed.plan import Plan, tell
from bench.speed.systems.boardgame import Boardgame
from bench.speed.systems.floor import Floor
from bench.speed.systems.samedeal import Samedeal
from bench.speed.systems.system import Player, System

_RATES = [1000 * each for each in (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 18, 22, 27, 33)]
_RACES = 600  # enough for the highest rate to be within each connection's limit
_TOO_SLOW_MS = 100


async def measure(plan: Plan) -> Findings:
    rates, seconds = plan.size(_RATES, [40, 80]), plan.size(1.5, 0.2)
    climbs: dict[System, list[dict[int, Window]]] = defaultdict(list)
    at_half = defaultdict(list)
    async with AsyncExitStack() as running:
        floor, ours = Floor(), plan.samedeal()
        systems: list[System] = [floor, Boardgame(), ours]
        players: dict[System, list[Player]] = {}
        for system in systems:
            await running.enter_async_context(system)
            players[system] = await system.races(plan.size(_RACES, 2))
            await _hold(system, players[system], rates[1], 2 * seconds)  # to warm up

        for system in plan.turns(systems):
            climbs[system].append(await _climb(system, players[system], rates, seconds))
        most = {system: _saturation(system, climbs[system]) for system in systems}
        half = max(most[ours][0].median / 2, rates[0])
        for system in plan.turns([floor, ours]):
            window = await _hold(system, players[system], half, 3 * seconds)
            at_half[system.name].append(p99_ms(tell(f"{system.name} at {half:,.0f}", window).seen))

    curves: Curves = {system.name: {} for system in systems}
    for system in systems:
        for climb in climbs[system]:
            for rate, window in climb.items():
                curves[system.name].setdefault(rate, []).append(p99_ms(window.seen))
    bare, full = (
        Figure(f"p99 until seen, at {half:,.0f} moves/s: {name}", "ms", at_half[name])
        for name in (floor.name, ours.name)
    )
    return Findings(
        [
            *(figure for system in systems for figure in most[system]),
            bare,
            full,
            excess("Samedeal over the floor", full, bare, 10),
        ],
        curves,
    )


async def _hold(system: System, players: Sequence[Player], rate: float, seconds: float) -> Window:
    return await play(system, players, rate, max(1, round(rate * seconds / len(players))))


async def _climb(
    system: System, players: Sequence[Player], rates: Sequence[int], seconds: float
) -> dict[int, Window]:
    """Up to the second step in a row that is too slow, since one may be a hiccup."""
    steps, too_slow = {}, 0
    for rate in rates:
        steps[rate] = tell(
            f"{system.name} at {rate:,}", await _hold(system, players, rate, seconds)
        )
        too_slow = 0 if _is_carried(steps[rate]) else too_slow + 1
        if too_slow == 2:
            break
    return steps


def _is_carried(window: Window) -> bool:
    return p99_ms(window.seen) <= _TOO_SLOW_MS


def _saturation(system: System, climbs: Sequence[dict[int, Window]]) -> list[Figure]:
    tops = [max((rate for rate in each if _is_carried(each[rate])), default=0) for each in climbs]
    windows = [each[top or min(each)] for each, top in zip(climbs, tops, strict=True)]
    # If the load itself fell behind at the next step, or there is none, the server may carry more.
    nexts = [
        next((window for rate, window in each.items() if rate > top), None)
        for each, top in zip(climbs, tops, strict=True)
    ]
    cut_short = any(not window or p99_ms(window.sent) > _TOO_SLOW_MS / 2 for window in nexts)
    caveat = " (or more: the load fell behind first)" if cut_short else ""
    is_ours = isinstance(system, Samedeal)
    return [
        Figure(f"saturation: {system.name}{caveat}", "moves/s", tops, is_headline=is_ours),
        cost("CPU per move there", windows),
    ]
