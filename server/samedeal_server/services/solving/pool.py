"""Runs the solver in other processes, behind a bounded queue."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from multiprocessing.connection import Connection
from typing import TypeVar

from samedeal_protocol.errors import Refusal
from samedeal_server.config import Config
from samedeal_server.services.solving.turns import Claim, Turns

T = TypeVar("T")

NICENESS = 10  # a search gives way to the moves of a race


class Lane:
    """A pool that starts with its first job, and is replaced if one of its processes dies."""

    def __init__(self, processes: int, queue: int) -> None:
        self.turns = Turns(processes, queue)
        self._processes = processes
        self._pool: ProcessPoolExecutor | None = None
        self._lifeline: tuple[Connection, ...] = ()

    async def run(self, job: Callable[[], T], claim: Claim | None = None) -> T:
        async with self.turns.take(claim or Claim()):
            return await self._run(job)

    async def _run(self, job: Callable[[], T]) -> T:
        pool = self._pool or self._start()
        try:
            # Never cancelled, as Python 3.11's pool crashes on ending with such a job in it.
            outcome = asyncio.wrap_future(_submit(pool, job))
            outcome.add_done_callback(asyncio.Future.exception)  # nobody may be waiting by then
            return await asyncio.shield(outcome)
        except BrokenProcessPool:
            if self._pool is pool:
                await self.stop()
            raise Refusal("solver_busy", "The solver is restarting. Try again.") from None

    async def stop(self) -> None:
        pool, self._pool = self._pool, None
        for end in self._lifeline:
            end.close()
        if pool:
            await asyncio.to_thread(pool.shutdown)

    def _start(self) -> ProcessPoolExecutor:
        context = multiprocessing.get_context("spawn")
        self._lifeline = context.Pipe(duplex=False)
        setup = (self._lifeline[0], NICENESS)
        self._pool = ProcessPoolExecutor(self._processes, context, _serve, setup)
        return self._pool


class Solving:
    def __init__(self, config: Config, is_here: Callable[[str], bool]) -> None:
        self.is_here = is_here  # whether a player is still connected to this process
        # A hint is wanted at once, so it never waits behind a long search.
        self.quick = Lane(1, config.limits.solver_queue)
        self.slow = Lane(config.solver_processes, config.limits.solver_queue)
        # A crowd of analyses waits here, and so leaves room for other work in the lane's queue.
        # With two to a process, a long one does not hold up the rest.
        self.analyses = Turns(2 * config.solver_processes, config.limits.solver_queue)
        self._each = config.limits.solver_jobs_per_player
        self._awaited: Counter[str] = Counter()

    def __len__(self) -> int:
        return len(self.quick.turns) + len(self.slow.turns)

    async def ask(self, lane: Lane, player: str, game: str, job: Callable[[], T]) -> T:
        """A job for a player, which is dropped if they leave before its turn."""
        with self.turn_of(player):
            return await lane.run(job, Claim(game, is_wanted=lambda: self.is_here(player)))

    @contextmanager
    def turn_of(self, player: str) -> Iterator[None]:
        if self._awaited[player] >= self._each:
            raise Refusal("solver_busy", "The solver is still at your last requests.")
        self._awaited[player] += 1
        try:
            yield
        finally:
            self._awaited[player] -= 1
            if not self._awaited[player]:
                del self._awaited[player]

    async def stop(self) -> None:
        await asyncio.gather(self.quick.stop(), self.slow.stop())


def _submit(pool: ProcessPoolExecutor, job: Callable[[], T]) -> Future[T]:
    """A process started here inherits the blocked signal, so Ctrl-C is left to the server."""
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        return pool.submit(job)
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(lifeline: Connection, niceness: int) -> None:
    """Set up a solver process: low priority, and ending when the server closes `lifeline`."""

    def end_with_parent() -> None:
        lifeline.poll(None)
        os._exit(0)

    os.nice(niceness)
    threading.Thread(target=end_with_parent, daemon=True).start()
