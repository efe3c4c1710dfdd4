"""`samedeal serve`: the page, the socket and the store, on one port."""

import contextlib
import sys
from pathlib import Path
from typing import Any

import click

from samedeal_server import logs
from samedeal_server.cli.config_options import config_from, config_options
from samedeal_server.cli.listening import greeting, listen
from samedeal_server.cli.serve_help import ServeCommand
from samedeal_server.cli.store_options import accept_data_loss_option, store_options, store_url
from samedeal_server.cli.worker import Job, run_fast, stop_on_signals, work


@click.command(cls=ServeCommand)
@store_options
@accept_data_loss_option
@click.option(
    "--workers",
    type=click.IntRange(1, 256),
    metavar="N",
    default=1,
    envvar="SAMEDEAL_WORKERS",
    show_default=True,
    help="Server processes on the one port; at most one a core.",
)
@click.option(
    "--metrics-port",
    type=click.IntRange(1, 65535),
    metavar="N",
    envvar="SAMEDEAL_METRICS_PORT",
    help="Serve /metrics on this port of --host. Without it they are not served.",
)
@click.option(
    "--log-level",
    type=click.Choice(["debug", "info", "warning", "error"], case_sensitive=False),
    default="info",
    envvar="SAMEDEAL_LOG_LEVEL",
    show_default=True,
    help="The least that is worth a line in the log.",
)
@config_options
def serve(
    data_dir: Path,
    redis_url: str | None,
    accept_data_loss: bool,
    workers: int,
    metrics_port: int | None,
    log_level: str,
    **settings: Any,
) -> None:
    """Serve the game.

    Every flag is also a variable: --data-dir is SAMEDEAL_DATA_DIR.
    """
    if sys.platform == "win32":
        raise click.ClickException("The server needs Linux or macOS: use WSL or Docker Compose.")
    config = config_from(settings)
    logs.configure(log_level)
    _raise_open_file_limit()
    listeners = listen(config.host, config.port, workers)
    host, port = listeners[0].getsockname()[:2]
    if metrics_port == port:
        raise click.UsageError("--metrics-port must differ from --port, which is public.")
    metrics = listen(config.host, metrics_port, 1, "--metrics-port")[0] if metrics_port else None

    def announce() -> None:
        click.echo(greeting(host, port))

    async def run() -> None:
        async with store_url(data_dir, redis_url, must_be_durable=not accept_data_loss) as url:
            job, stop = Job(config, url, log_level, metrics), stop_on_signals()
            if workers == 1:
                await work(job, listeners[0], stop, announce)
            else:
                from samedeal_server.cli.supervisor import supervise

                await supervise(job, listeners, stop, announce)

    try:
        run_fast(run())
    except ChildProcessError as error:
        raise click.ClickException(str(error)) from error


def _raise_open_file_limit() -> None:
    """Each connection is a file, and the usual soft limit is 1,024 or less."""
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    # macOS calls its hard limit unlimited, yet refuses anything above a ceiling of its own.
    for wanted in (hard, 65_536, 10_240):
        with contextlib.suppress(ValueError, OSError):
            if wanted > soft:
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                return
