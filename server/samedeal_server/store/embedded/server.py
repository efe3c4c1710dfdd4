"""Runs one engine on a data directory for as long as any process uses that directory.

Two file locks carry all the state, so no crash can leave a stale claim behind: every user holds
`users.lock` shared, and the engine itself holds `engine.lock` exclusively.
"""

import asyncio
import contextlib
import fcntl
import hashlib
import logging
import os
import subprocess
import sys
import time
from pathlib import Path
from shutil import disk_usage
from typing import IO, Self
from urllib.parse import quote

from samedeal_server.store.embedded.engine import Release, find_engine
from samedeal_server.store.embedded.torn_write import cut_torn_write
from samedeal_server.store.errors import StoreError

log = logging.getLogger(__name__)

_PATIENCE_SECONDS = 60
_WATCH_SECONDS = 0.2
_RETRY_SECONDS = 2
_LONGEST_SOCKET_PATH = 100  # The system's limit is 104 bytes on macOS and 108 on Linux.
# Keeps a hash with values as long as a race's record in Redis's compact form.
COMPACT = {"hash-max-listpack-value": "2048"}
_SETTINGS = COMPACT | {
    "port": "0",
    "unixsocketperm": "700",
    "appendonly": "yes",
    "appendfsync": "always",
    "aof-load-truncated": "yes",
    "save": "",
    "maxmemory-policy": "noeviction",
    "pidfile": "engine.pid",
}


class EmbeddedStore:
    """`async with EmbeddedStore(data_dir) as store` gives a running store at `store.url`."""

    url: str

    def __init__(self, data_dir: str | os.PathLike[str]) -> None:
        self.directory = Path(data_dir).expanduser().resolve() / "store"
        self._keeper: subprocess.Popen[bytes] | None = None

    async def __aenter__(self) -> Self:
        try:
            with contextlib.ExitStack() as undo:
                self.directory.mkdir(mode=0o700, parents=True, exist_ok=True)
                self._socket = _socket_path(self.directory)
                self._users = undo.enter_context(open(self.directory / "users.lock", "a"))
                deadline = time.monotonic() + _PATIENCE_SECONDS
                while not _try_lock(self._users, fcntl.LOCK_SH):
                    await self._pause(deadline, "is still stopping")
                await self._ensure_running()
                undo.pop_all()
        except OSError as error:
            raise StoreError(f"Cannot keep data in {self.directory.parent}: {error}") from error
        self.url = f"unix://{quote(os.fsencode(self._socket))}"
        self._watcher = asyncio.create_task(self._watch())
        return self

    async def __aexit__(self, *exception: object) -> None:
        self._watcher.cancel()
        await asyncio.wait([self._watcher])
        with self._users:
            if _try_lock(self._users, fcntl.LOCK_EX):
                await self._ask(b"SHUTDOWN")
                deadline = time.monotonic() + _PATIENCE_SECONDS
                while self._is_running():
                    await self._pause(deadline, "does not stop")
                self._dismiss_keeper()

    async def _watch(self) -> None:
        while True:
            await asyncio.sleep(_WATCH_SECONDS)
            try:
                if not self._is_running():
                    log.warning("embedded store stopped; starting it again")
                    await self._ensure_running()
            except (StoreError, OSError) as error:
                log.error("embedded store will not start", extra={"reason": str(error)})
                await asyncio.sleep(_RETRY_SECONDS)

    async def _ensure_running(self) -> None:
        """Wait for the directory's engine to answer, and start one if there is none."""
        launched = False
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while (reply := await self._ask(b"PING")) != b"+PONG\r\n":
            with open(self.directory / "engine.lock", "a") as lock:
                if _try_lock(lock, fcntl.LOCK_EX):
                    if launched:
                        await self._repair()
                    await self._launch(lock)
                    launched = True
                    deadline = time.monotonic() + _PATIENCE_SECONDS
            if reply.startswith(b"-LOADING"):
                deadline = time.monotonic() + _PATIENCE_SECONDS
            await self._pause(deadline, "does not answer")

    async def _launch(self, lock: IO[str]) -> None:
        marker, output = self.directory / "written-by", self.directory / "engine.log"
        written_by = Release.parse(marker.read_text(errors="replace")) if marker.exists() else None
        engine = await asyncio.to_thread(find_engine, written_by)
        if engine.release != written_by:
            marker.write_text(f"{engine.release}\n")
        if output.exists():
            output.replace(self.directory / "engine.previous.log")
        settings = _SETTINGS | {"unixsocket": str(self._socket)}
        flags = [word for name, value in settings.items() for word in (f"--{name}", value)]
        keeper = [sys.executable, "-I", "-S", str(Path(__file__).with_name("keeper.py"))]
        self._dismiss_keeper()
        with open(output, "ab") as sink:
            self._keeper = subprocess.Popen(
                [*keeper, "users.lock", str(lock.fileno()), str(engine.path), *flags],
                cwd=self.directory,
                stdin=subprocess.DEVNULL,
                stdout=sink,
                stderr=sink,
                pass_fds=[lock.fileno()],
                # Ctrl-C must not reach the store before the server has made its last commits.
                start_new_session=True,
            )

    async def _repair(self) -> None:
        """After an engine has failed to start: mend a torn write, or else say why it failed."""
        if size := await asyncio.to_thread(cut_torn_write, self.directory):
            log.warning("dropped a torn last write", extra={"bytes": size})
            return
        output = self.directory / "engine.log"
        last_words = output.read_text(errors="replace").strip().rpartition("\n")[2]
        reason = last_words.partition(" # ")[2] or last_words
        if not reason:  # on a full disk, it cannot even write to its log
            reason = f"it logged nothing, and its disk has {disk_usage(output).free:,} bytes free"
        raise StoreError(f"The embedded store did not start (see {output}): {reason}")

    def _dismiss_keeper(self) -> None:
        """Reap the keeper of an engine that has ended."""
        if self._keeper is not None:
            self._keeper.kill()
            self._keeper.wait()

    def _is_running(self) -> bool:
        with open(self.directory / "engine.lock", "a") as lock:
            return not _try_lock(lock, fcntl.LOCK_EX)

    async def _ask(self, command: bytes) -> bytes:
        """The first line of the engine's reply; empty if there is none."""
        try:
            async with asyncio.timeout(5):
                reader, writer = await asyncio.open_unix_connection(str(self._socket))
                with contextlib.closing(writer):
                    writer.write(command + b"\r\n")
                    return await reader.readline()
        except OSError:
            return b""

    async def _pause(self, deadline: float, complaint: str) -> None:
        if time.monotonic() > deadline:
            raise StoreError(f"The embedded store in {self.directory} {complaint}.")
        await asyncio.sleep(0.005)


def _try_lock(file: IO[str], kind: int) -> bool:
    try:
        fcntl.flock(file, kind | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def _socket_path(directory: Path) -> Path:
    path = directory / "store.sock"
    if len(os.fsencode(path)) <= _LONGEST_SOCKET_PATH:
        return path
    # Not $TMPDIR: it may be long too, and every user of the directory must find the same path.
    folder = Path(f"/tmp/samedeal-{os.getuid()}")
    folder.mkdir(mode=0o700, exist_ok=True)
    status = folder.lstat()
    if status.st_uid != os.getuid() or status.st_mode & 0o077:
        raise StoreError(f"{folder} is open to other users: remove it or use a shorter --data-dir.")
    return folder / f"{hashlib.sha256(os.fsencode(directory)).hexdigest()[:24]}.sock"
