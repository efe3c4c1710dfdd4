"""Breaks things. Faults are paced by acknowledged moves, so each lands in the thick of play."""

import asyncio
import contextlib
import random
from collections.abc import Awaitable, Callable, Mapping

from redis import RedisError

from bench.faults.ledger import Ledger
from bench.faults.site import Site
from harness.processes import ServeProcess
from harness.proxy import Line, Proxy

Fault = Callable[[], Awaitable[int]]  # says how many it injected

_STARTS = 5
# The longest outlast a client's heartbeat, and a server's patience with its store.
_STALL_SECONDS = (0.2, 0.5, 1, 2, 3, 12)


class Injector:
    def __init__(self, site: Site, ledger: Ledger, dice: random.Random, gap: int) -> None:
        """On average, `gap` moves pass between one process's return and the next one's death."""
        self._site, self._ledger, self._dice, self._gap = site, ledger, dice, gap
        self._of_processes: dict[str, Fault] = {
            "servers killed with -9": self._kill_server,
            "servers stopped with SIGTERM": self._stop_server,
            "stores killed with -9": self._kill_store,
            "handovers by Redis's FAILOVER": self._hand_over,
            "planned failovers by Sentinel": self._fail_over,
            "primaries killed and replaced": self._lose_primary,
        }
        self._of_lines: dict[str, Fault] = {
            "script flushes": self._flush_scripts,
            "player connections cut": lambda: self._cut(self._some(site.fronts)),
            "player connections stalled": lambda: self._stall(self._some(site.fronts)),
            "store connections cut": lambda: self._cut(self._some(site.backs)),
            "store connections stalled": lambda: self._stall(self._some(site.backs)),
        }
        self._over = False

    @property
    def has_tried_everything(self) -> bool:
        return all(self._site.injected[name] for name in self._of_processes | self._of_lines)

    async def run(self) -> None:
        """Once stopped, it returns with every process running."""
        await asyncio.gather(
            self._inject(self._of_processes, self._gap),
            self._inject(self._of_lines, self._gap // 3),
        )

    def stop(self) -> None:
        self._over = True

    async def _inject(self, faults: Mapping[str, Fault], gap: int) -> None:
        while True:
            for name in self._dice.sample(list(faults), len(faults)):
                due = self._ledger.moves + self._dice.randint(gap // 2, gap * 3 // 2)
                while self._ledger.moves < due and not self._over:
                    await asyncio.sleep(0.01)
                if self._over:
                    return
                count = await faults[name]()
                self._site.injected[name] += count

    async def _kill_server(self) -> int:
        server = self._dice.choice(self._site.servers)
        await asyncio.to_thread(server.kill)
        return await _restart(server)

    async def _stop_server(self) -> int:
        server = self._dice.choice(self._site.servers)
        if status := await asyncio.to_thread(server.terminate):
            self._ledger.findings.append(f"a server answered SIGTERM with exit status {status}")
        return await _restart(server)

    async def _kill_store(self) -> int:
        self._site.store.kill()
        await asyncio.sleep(self._dice.uniform(0, 2.5))
        await asyncio.to_thread(self._site.store.start)
        return 1

    async def _hand_over(self) -> int:
        await asyncio.to_thread(self._site.hand_over)
        return 1

    async def _fail_over(self) -> int:
        await asyncio.to_thread(self._site.fail_over)
        return 1

    async def _lose_primary(self) -> int:
        await asyncio.to_thread(self._site.lose_primary)
        return 1

    async def _flush_scripts(self) -> int:
        try:
            await asyncio.to_thread(self._site.store.command, "SCRIPT", "FLUSH")
        except RedisError:
            return 0  # the store is dead just now
        return 1

    def _some(self, proxies: list[Proxy]) -> list[Line]:
        lines = self._dice.choice(proxies).lines
        return self._dice.sample(lines, self._dice.randint(min(1, len(lines)), len(lines)))

    async def _cut(self, lines: list[Line]) -> int:
        for line in lines:
            line.cut()
        return len(lines)

    async def _stall(self, lines: list[Line]) -> int:
        for line in lines:
            line.stall(self._dice.choice(_STALL_SECONDS))
        return len(lines)


async def _restart(server: ServeProcess) -> int:
    """A server refuses to start while its line to the store is cut, so it gets several tries."""
    for _ in range(_STARTS - 1):
        with contextlib.suppress(RuntimeError):
            await asyncio.to_thread(server.start)
    await asyncio.to_thread(server.start)
    return 1
