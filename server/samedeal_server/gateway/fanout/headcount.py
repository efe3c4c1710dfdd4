"""How many are watching a race, on all processes. Each tells the others its own count."""

import contextlib

from samedeal_protocol.replies import Watchers
from samedeal_server.gateway.fanout.audience import Audience
from samedeal_server.services.live.replica import Replica
from samedeal_server.store.errors import StoreUnavailable

_MEMORY_TICKS = 3  # the count of a process that has died is forgotten after this


class Headcount:
    def __init__(self, replica: Replica, process: str, audience: Audience) -> None:
        self._replica, self._process, self._audience = replica, process, audience
        self._elsewhere: dict[str, tuple[int, int]] = {}  # count, and ticks since it was heard
        self._running = False

    @property
    def total(self) -> int:
        return self._here() + sum(count for count, _ in self._elsewhere.values())

    def hear(self, process: str, count: int) -> None:
        if process != self._process:
            self._elsewhere[process] = count, 0
            self.start()

    def start(self) -> None:
        if not self._running:
            self._running = True
            self._replica.tasks.spawn(self._run())

    def _here(self) -> int:
        return len(self._audience.spectators.members)

    async def _run(self) -> None:
        replica, told, shared = self._replica, 0, 0
        while told or shared or self.total:
            if shared or self._here():
                shared = self._here()
                with contextlib.suppress(StoreUnavailable):
                    words = "watchers", self._process, str(shared)
                    await replica.store.races.signal(replica.race.code, *words)
            if self.total != told:
                told = self.total
                self._audience.say(Watchers(count=told))
            await replica.tick.wait()
            self._elsewhere = {
                process: (count, age + 1)
                for process, (count, age) in self._elsewhere.items()
                if age < _MEMORY_TICKS
            }
        self._running = False
