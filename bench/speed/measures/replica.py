"""What a move costs when it must reach a replica before it is acknowledged."""

import tempfile
from collections import defaultdict
from statistics import median

import psutil

from bench.speed.figures import Figure, Findings, cost, ratio
from bench.speed.load import Window, p99_ms
from bench.speed.measures.moves import Contender, run_lap
from bench.speed.plan import Plan, tell
from bench.speed.systems.samedeal import Samedeal
from bench.speed.usage import Cpu, cpu_seconds
from harness.stores import RedisServer


class OnOwnRedis(Samedeal):
    """The primary and its replicas all sync every write, and all count as the store."""

    def __init__(self, replicas: int) -> None:
        self._disk = tempfile.TemporaryDirectory(prefix="speed-")
        self._stores = [RedisServer(f"{self._disk.name}/{n}") for n in range(1 + replicas)]
        super().__init__(flags=["--redis-url", self._stores[0].url])

    async def start(self) -> None:
        primary, *replicas = (store.start() for store in self._stores)
        for replica in replicas:
            replica.follow(primary)
        self.servers[0].start()

    def stop(self) -> None:
        super().stop()
        for store in reversed(self._stores):
            store.stop()
        self._disk.cleanup()

    def cpu(self) -> Cpu:
        stores = cpu_seconds([psutil.Process(store.pid) for store in self._stores])
        return Cpu(cpu_seconds(self.processes()) + stores, stores)


async def measure(plan: Plan) -> Findings:
    rate, races = plan.size(500, 80), plan.size(50, 2)
    windows: dict[str, list[Window]] = defaultdict(list)
    async with OnOwnRedis(0) as alone, OnOwnRedis(1) as replicated:
        contenders = (
            Contender("no replica", alone, "tripeaks", races),
            Contender("one replica", replicated, "tripeaks", races),
        )
        for each in contenders:  # unmeasured, for whatever a server builds on first use
            await run_lap(each._replace(races=races // 2), rate)
        for each in plan.turns(contenders):
            windows[each.label].append(tell(each.label, (await run_lap(each, rate)).window))
    cpu = [cost(f"CPU per move: {label}", its) for label, its in windows.items()]
    figures = [*cpu, ratio("one replica to none", cpu[1], cpu[0])]
    for label, its in windows.items():
        medians = [1000 * median(window.answered) for window in its]
        figures.append(Figure(f"median until acknowledged: {label}", "ms", medians))
        figures.append(Figure(f"p99: {label}", "ms", [p99_ms(each.answered) for each in its]))
    return Findings(figures)
