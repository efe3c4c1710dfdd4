"""The real `samedeal serve`, in a process group of its own."""

import contextlib
import os
import re
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil

from harness.ports import free_port
from harness.waiting import wait_until

SAMEDEAL = (sys.executable, "-m", "samedeal_server")
_READY = re.compile(r"Samedeal is ready at http://\S+:(\d+)")


def environment(extra=None):
    """This process's environment, less the developer's own SAMEDEAL_* settings."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("SAMEDEAL_")}
    return kept | {name: str(value) for name, value in (extra or {}).items()}


def run_samedeal(*arguments, env=None):
    """Run a command to its end."""
    command = [*SAMEDEAL, *map(str, arguments)]
    return subprocess.run(command, env=environment(env), capture_output=True, text=True, timeout=90)


def has_ended(process: psutil.Process):
    """An orphan may stay a zombie for good in a container, and that counts as ended."""
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


class ServeProcess:
    """Restartable on the same port and data. With no store named, it gets a scratch directory."""

    def __init__(self, *flags, env=None, command=SAMEDEAL):
        self._scratch = tempfile.TemporaryDirectory(prefix="samedeal-", ignore_cleanup_errors=True)
        self._log = Path(self._scratch.name, "output")
        self._log.touch()
        self._command = [*map(str, command), "serve", *map(str, flags)]
        self._env = environment(env)
        self._env.setdefault("SAMEDEAL_DATA_DIR", str(Path(self._scratch.name, "data")))
        self.port = int(self._env.setdefault("SAMEDEAL_PORT", str(free_port())))
        self._process = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def ws_url(self):
        return f"ws://127.0.0.1:{self.port}/ws"

    @property
    def pid(self):
        return self._process.pid

    @property
    def output(self):
        """Standard output and error of every run so far."""
        return self._log.read_text(errors="replace")

    def start(self):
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

        def ready():
            if self._process.poll() is not None:
                raise RuntimeError(f"serve exited with {self._process.returncode}:\n{self.output}")
            return _READY.search(self.output, earlier)

        try:
            self.port = int(wait_until(ready, "serve to be ready", 120)[1])
        except BaseException:
            self.kill()
            raise
        return self

    def descendants(self):
        """Workers, solver processes, and the embedded store if this server started it."""
        return psutil.Process(self.pid).children(recursive=True)

    def terminate(self):
        """Send SIGTERM, wait, and return the exit status."""
        self._process.terminate()
        return self.wait()

    def wait(self):
        try:
            return self._process.wait(60)
        except subprocess.TimeoutExpired:
            self.kill()
            raise

    def kill(self):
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

    def _is_running(self):
        return self._process is not None and self._process.poll() is None

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.terminate()
