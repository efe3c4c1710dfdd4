"""The real `samedeal serve`, in a process group of its own."""

import asyncio
import contextlib
import os
import re
import signal
import subprocess
import sys
import tempfile
import urllib.request
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Self

import psutil

from harness.ports import free_port
from harness.waiting import wait_until

SAMEDEAL = (sys.executable, "-m", "samedeal_server")
_READY = re.compile(r"Samedeal is ready at http://\S+:(\d+)")


def environment(extra: Mapping[str, object] | None = None) -> dict[str, str]:
    """This process's environment, less the developer's own SAMEDEAL_* settings.

    Most tests' stores keep nothing on disk, for speed, so that is accepted.
    """
    kept = {name: value for name, value in os.environ.items() if not name.startswith("SAMEDEAL_")}
    kept["SAMEDEAL_ACCEPT_DATA_LOSS"] = "1"
    return kept | {name: str(value) for name, value in (extra or {}).items()}


def run_samedeal(
    *arguments: object, env: Mapping[str, object] | None = None
) -> subprocess.CompletedProcess[str]:
    """Run a command to its end."""
    command = [*SAMEDEAL, *map(str, arguments)]
    return subprocess.run(command, env=environment(env), capture_output=True, text=True, timeout=90)


def has_ended(process: psutil.Process) -> bool:
    """An orphan may stay a zombie for good in a container, and that counts as ended."""
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


class ServeProcess:
    """Restartable on the same port and data. With no store named, it gets a scratch directory."""

    _process: subprocess.Popen[bytes]  # from the first start on

    def __init__(
        self,
        *flags: object,
        env: Mapping[str, object] | None = None,
        command: Iterable[object] = SAMEDEAL,
    ) -> None:
        self._scratch = tempfile.TemporaryDirectory(prefix="samedeal-", ignore_cleanup_errors=True)
        self._log = Path(self._scratch.name, "output")
        self._log.touch()
        self._command = [*map(str, command), "serve", *map(str, flags)]
        self._env = environment(env)
        self._env.setdefault("SAMEDEAL_DATA_DIR", str(Path(self._scratch.name, "data")))
        self.port = int(self._env.setdefault("SAMEDEAL_PORT", str(free_port())))
        self._metrics_port = self._env.setdefault("SAMEDEAL_METRICS_PORT", str(free_port()))

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def ws_url(self) -> str:
        return f"ws://127.0.0.1:{self.port}/ws"

    @property
    def pid(self) -> int:
        return self._process.pid

    @property
    def output(self) -> str:
        """Standard output and error of every run so far."""
        return self._log.read_text(errors="replace")

    def start(self) -> Self:
        if self._is_running():
            return self
        earlier = len(self.output)
        with open(self._log, "ab") as log:
            self._process = subprocess.Popen(
                self._command,
                env=self._env,
                cwd=self._scratch.name,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

        def ready() -> re.Match[str] | None:
            if self._process.poll() is not None:
                raise RuntimeError(f"serve exited with {self._process.returncode}:\n{self.output}")
            return _READY.search(self.output, earlier)

        try:
            self.port = int(wait_until(ready, "serve to be ready", 120)[1])
        except BaseException:
            self.kill()
            raise
        return self

    def metrics(self) -> str:
        """What Prometheus would read."""
        address = f"http://127.0.0.1:{self._metrics_port}/metrics"
        with urllib.request.urlopen(address, timeout=90) as response:
            return str(response.read(), "utf-8")

    def descendants(self) -> list[psutil.Process]:
        """Workers, solver processes, and the embedded store if this server started it."""
        return psutil.Process(self.pid).children(recursive=True)

    def terminate(self) -> int:
        """Send SIGTERM, wait, and return the exit status."""
        self._process.terminate()
        return self.wait()

    def wait(self) -> int:
        try:
            return self._process.wait(60)
        except subprocess.TimeoutExpired:
            self.kill()
            raise

    def kill(self) -> None:
        """`kill -9` the server and all its descendants, its embedded store among them."""
        if not self._is_running():
            return
        # Frozen first, so that it cannot replace what is killed.
        os.kill(self.pid, signal.SIGSTOP)
        descendants = self.descendants()
        os.killpg(self.pid, signal.SIGKILL)
        for process in descendants:
            with contextlib.suppress(psutil.NoSuchProcess):
                process.kill()
        self._process.wait()
        wait_until(lambda: all(map(has_ended, descendants)), "the server's children to die")

    def _is_running(self) -> bool:
        return hasattr(self, "_process") and self._process.poll() is None

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *exception: object) -> None:
        self.terminate()

    async def __aenter__(self) -> Self:
        return await asyncio.to_thread(self.start)

    async def __aexit__(self, *exception: object) -> None:
        """In a thread, or the server waits for this loop's players to answer its close."""
        await asyncio.to_thread(self.terminate)
