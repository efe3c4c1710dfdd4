"""The processor time and the bytes of a move, over whole games."""

from collections import defaultdict
from contextlib import AsyncExitStack
from typing import NamedTuple

from bench.speed.figures import Figure, Findings, cost, headline, ratio
from bench.speed.load import Window, play, win
from bench.speed.plan import Plan, tell
from bench.speed.systems.boardgame import Boardgame
from bench.speed.systems.floor import Floor
from bench.speed.systems.system import System
from bench.speed.wire import together


class Contender(NamedTuple):
    label: str
    system: System
    variant: str
    races: int


class Lap(NamedTuple):
    window: Window
    race_cpu: float  # for each race, from connecting to hanging up


async def measure(plan: Plan) -> Findings:
    rate, races = plan.size(2000, 80), plan.size(200, 2)
    async with AsyncExitStack() as running:
        start = running.enter_async_context
        floor = Contender("floor", await start(Floor()), "tripeaks", races)
        rival = Contender("boardgame.io", await start(Boardgame()), "tripeaks", races)
        ours = Contender("Samedeal", await start(plan.samedeal()), "tripeaks", races)
        # For its bytes. `games` has its CPU.
        yukon = Contender("Samedeal, Triple Yukon", ours.system, "triple-yukon", plan.size(40, 1))
        shared = Contender(
            "Samedeal on two processes, rivals together",
            await start(plan.samedeal(2)),
            "tripeaks",
            races,
        )
        apart = Contender(
            "Samedeal on two processes, rivals apart",
            await start(plan.samedeal(2, apart=True)),
            "tripeaks",
            races,
        )
        contenders = floor, rival, ours, yukon, shared, apart
        # Unmeasured, for Node's compiler and for whatever a server builds on first use.
        await together(
            run_lap(each._replace(races=races // 2), rate)
            for each in contenders
            if each is not yukon
        )
        laps = defaultdict(list)
        for each in plan.turns(contenders):
            lap = await run_lap(each, rate)
            tell(each.label, lap.window)
            laps[each].append(lap)
        quiet = defaultdict(list)
        for each in plan.turns((floor, ours)):
            players = await each.system.races(plan.size(30, 1))
            window = await play(each.system, players, rate / 4)
            quiet[each].append(tell(f"{each.label}, quiet", window))
            await win(each.system, players, rate / 4)

    cpu, sent = {}, {}
    for each, its in laps.items():
        windows = [lap.window for lap in its]
        most = {ours: 400, yukon: 900}.get(each)
        cpu[each] = cost(f"CPU per move: {each.label}", windows)
        sizes = [window.bytes_sent / window.moves for window in windows]
        sent[each] = Figure(f"bytes per move: {each.label}", "B", sizes, most)
    in_store = [1e6 * lap.window.cpu.store / lap.window.moves for lap in laps[ours]]
    slow = {
        each: cost(f"CPU per move at {rate // 4:,} a second: {each.label}", its)
        for each, its in quiet.items()
    }
    whole = {
        each: Figure(
            f"CPU per whole race: {each.label}", "ms", [1000 * lap.race_cpu for lap in laps[each]]
        )
        for each in (floor, rival, ours)
    }
    return Findings(
        [
            cpu[floor],
            cpu[rival],
            headline(cpu[ours]),
            Figure("the store's part of that", "µs", in_store),
            headline(ratio("a move, to the floor", cpu[ours], cpu[floor], 1.5)),
            headline(ratio("a move, to boardgame.io", cpu[ours], cpu[rival], 0.6)),
            *slow.values(),
            headline(ratio("a move on a quiet server, to the floor", slow[ours], slow[floor], 2)),
            *whole.values(),
            headline(ratio("a whole race, to the floor", whole[ours], whole[floor], 1.8)),
            cpu[shared],
            cpu[apart],
            ratio("rivals apart to rivals together", cpu[apart], cpu[shared], 1.4),
            ratio("rivals apart to one process with all the load", cpu[apart], cpu[ours], 1.4),
            *(sent[each] for each in (floor, rival, ours, yukon)),
        ]
    )


async def run_lap(contender: Contender, rate: float) -> Lap:
    _, system, variant, races = contender
    before = system.cpu()
    players = await system.races(races, variant)
    window = await play(system, players, rate)
    await win(system, players, rate / 4)
    return Lap(window, system.cpu().since(before).total / races)
