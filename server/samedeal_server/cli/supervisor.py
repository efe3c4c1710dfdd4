"""Keeps several worker processes serving one port, replacing any that dies."""

import asyncio
import contextlib
import dataclasses
import logging
import multiprocessing
import os
import shutil
import socket
import tempfile
from multiprocessing.connection import Connection
from pathlib import Path

from samedeal_server import logs
from samedeal_server.cli.worker import Job, OnReady, run_fast, stop_on_signals, work
from samedeal_server.store.errors import StoreError

log = logging.getLogger(__name__)

_RETRY_SECONDS = 1
_STOP_SECONDS = 25


async def supervise(
    job: Job, listeners: list[socket.socket], stop: asyncio.Event, on_ready: OnReady
) -> None:
    """The sockets stay open here, so callers queue for a replacement and are not refused."""
    in_memory = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
    metrics_dir = Path(tempfile.mkdtemp(prefix="samedeal-metrics-", dir=in_memory))
    job = dataclasses.replace(job, metrics_dir=metrics_dir)
    workers = [_Worker(job, listener) for listener in listeners]
    keepers: list[asyncio.Task[None]] = []
    try:
        for worker in workers:
            worker.start()
        for worker in workers:
            await worker.ready()
        on_ready()
        keepers = [asyncio.create_task(_keep_alive(worker, stop)) for worker in workers]
        await stop.wait()
    finally:
        for keeper in keepers:
            keeper.cancel()
        await asyncio.gather(*keepers, return_exceptions=True)
        # From here on nobody will accept, and a proxy that is refused tries another server.
        for listener in listeners:
            listener.close()
        await asyncio.gather(*(worker.stop() for worker in workers))
        shutil.rmtree(metrics_dir, ignore_errors=True)


class _Worker:
    def __init__(self, job: Job, listener: socket.socket) -> None:
        self._job = job
        self._listener = listener

    def start(self) -> None:
        self._pipe, theirs = multiprocessing.Pipe()
        with theirs:
            # Not daemonic, because a worker has solver processes of its own.
            self.process = multiprocessing.get_context("spawn").Process(
                target=_worker_main, args=(self._job, self._listener, theirs)
            )
            self.process.start()

    async def ready(self) -> None:
        await _readable(self._pipe)
        try:
            error: StoreError | None = self._pipe.recv()
        except (EOFError, OSError):
            raise ChildProcessError("A worker stopped before it was ready.") from None
        if error:
            raise error

    async def ended(self) -> None:
        # Polled, because the worker's own children may hold its pipes open after it has died.
        while self.process.is_alive():
            await asyncio.sleep(0.1)
        self._pipe.close()

    async def stop(self) -> None:
        self.process.terminate()
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self.ended(), _STOP_SECONDS)
        self.process.kill()
        self.process.join()


async def _keep_alive(worker: _Worker, stop: asyncio.Event) -> None:
    while True:
        await worker.ended()
        if stop.is_set():
            return
        ended = {"worker": worker.process.pid, "status": worker.process.exitcode}
        log.warning("worker ended; replacing it", extra=ended)
        try:
            worker.start()
            await worker.ready()
        except (StoreError, OSError) as error:
            log.error("worker will not start", extra={"reason": str(error)})
            await asyncio.sleep(_RETRY_SECONDS)


async def _readable(pipe: Connection) -> None:
    loop, readable = asyncio.get_running_loop(), asyncio.Event()
    loop.add_reader(pipe.fileno(), readable.set)
    try:
        await readable.wait()
    finally:
        loop.remove_reader(pipe.fileno())


def _worker_main(job: Job, listener: socket.socket, parent: Connection) -> None:
    async def serve() -> None:
        stop = stop_on_signals()
        # The parent never writes, so the pipe turns readable only when the parent is gone.
        orphaned = asyncio.create_task(_readable(parent))
        orphaned.add_done_callback(lambda _: stop.set())
        try:
            await work(job, listener, stop, lambda: parent.send(None))
        except StoreError as error:
            parent.send(error)
        if orphaned.done() and job.metrics_dir is not None:
            shutil.rmtree(job.metrics_dir, ignore_errors=True)

    logs.configure(job.log_level)
    with contextlib.suppress(KeyboardInterrupt, BrokenPipeError):
        run_fast(serve())
