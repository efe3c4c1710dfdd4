"""Runs one server in this process until it is told to stop."""

import asyncio
import contextlib
import signal
import socket
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from pathlib import Path

from samedeal_server.cli import collector
from samedeal_server.config import Config

OnReady = Callable[[], None]  # called once the port is being served


@dataclass(frozen=True)
class Job:
    config: Config
    redis_url: str
    log_level: str
    metrics_listener: socket.socket | None = None
    metrics_dir: Path | None = None


async def work(job: Job, listener: socket.socket, stop: asyncio.Event, on_ready: OnReady) -> None:
    # Imported late, so that `--help` and a supervisor of workers don't pay for it.
    from samedeal_server.gateway.server import Server

    server = Server(job.config, job.redis_url)
    await server.start(listener)
    async with contextlib.AsyncExitStack() as running:
        running.push_async_callback(server.stop)
        collector.take_over()
        server.services.tasks.repeat(collector.collect_young, 0.2)
        server.services.tasks.repeat(collector.Collector(server.count_connections).tend, 10)
        if job.metrics_dir is not None:
            server.metrics.share_through(job.metrics_dir)
        if job.metrics_listener is not None:
            metrics = server.metrics.served_on(job.metrics_listener, server.services.backups.gauges)
            await running.enter_async_context(metrics)
        on_ready()
        await stop.wait()


def stop_on_signals() -> asyncio.Event:
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop


def run_fast(main: Coroutine[None, None, None]) -> None:
    """`asyncio.run`, on uvloop where there is one."""
    new_loop: Callable[[], asyncio.AbstractEventLoop] = asyncio.new_event_loop
    with contextlib.suppress(ImportError):
        import uvloop

        new_loop = uvloop.new_event_loop
    with asyncio.Runner(loop_factory=new_loop) as runner:
        runner.run(main)
