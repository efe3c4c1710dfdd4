"""Finds a Valkey or Redis program that can read a data directory, fetching one if need be."""

import fcntl
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from samedeal_server.store.errors import StoreError

_OLDEST = (7, 0)
_LAST_REDIS_THAT_VALKEY_READS = (7, 2)
_PACKAGE = "valkey-server >=8,<10"
_FETCH_SECONDS = 900
_WAYS_FORWARD = (
    "Install Valkey or Redis 7+, point --redis-url at a running one, or use `docker compose up`."
)


@dataclass(frozen=True)
class Release:
    """An engine's family and minor version, which together decide its file formats."""

    family: str
    version: tuple[int, int]

    @classmethod
    def parse(cls, text: str) -> "Release | None":
        """Understand both `--version` output and this class's own `str`."""
        match = re.match(r"(Valkey|Redis|Server)(?: server)? (?:v=)?(\d+)\.(\d+)", text)
        if match is None:
            return None
        # Valkey 7 calls itself just "Server".
        family = "Redis" if match[1] == "Redis" else "Valkey"
        return cls(family, (int(match[2]), int(match[3])))

    def can_read(self, writer: "Release") -> bool:
        if self.family == writer.family:
            return self.version >= writer.version
        return self.family == "Valkey" and writer.version <= _LAST_REDIS_THAT_VALKEY_READS

    def __str__(self) -> str:
        return f"{self.family} {self.version[0]}.{self.version[1]}"


@dataclass(frozen=True)
class Engine:
    path: Path
    release: Release


def find_engine(written_by: Release | None = None) -> Engine:
    """The first engine, from the PATH or else the user's cache, that can read `written_by`."""
    for engine in _candidates(written_by):
        if written_by is None or engine.release.can_read(written_by):
            return engine
    raise StoreError(
        f"This data directory was written by {written_by}, and no engine here can read it. "
        f"Put {written_by} or later on the PATH."
    )


def _candidates(written_by: Release | None) -> Iterator[Engine]:
    for name in ("valkey-server", "redis-server"):
        if (path := shutil.which(name)) and (engine := _identify(Path(path).absolute())):
            yield engine
    fetch_is_futile = (
        written_by is not None
        and written_by.family == "Redis"
        and written_by.version > _LAST_REDIS_THAT_VALKEY_READS
    )
    if not fetch_is_futile:
        yield _cached_valkey()


def _identify(path: Path) -> Engine | None:
    try:
        run = subprocess.run([path, "--version"], capture_output=True, timeout=30)
    except (OSError, subprocess.TimeoutExpired):
        return None
    release = Release.parse(run.stdout.decode(errors="replace"))
    return Engine(path, release) if release and release.version >= _OLDEST else None


def _cached_valkey() -> Engine:
    cache = platformdirs.user_cache_path("samedeal")
    prefix = cache / "valkey"
    program, complete = prefix / "bin" / "valkey-server", prefix / "complete"
    if complete.exists() and (engine := _identify(program)):
        return engine
    try:
        cache.mkdir(parents=True, exist_ok=True)
        with open(cache / "fetch.lock", "a") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            # Another process may have fetched it while this one waited for the lock.
            if complete.exists() and (engine := _identify(program)):
                return engine
            _fetch(prefix)
            if (engine := _identify(program)) is None:
                raise StoreError(f"The fetched Valkey does not run here. {_WAYS_FORWARD}")
            complete.touch()
            return engine
    except (OSError, subprocess.TimeoutExpired) as error:
        raise StoreError(f"Could not fetch Valkey ({error}). {_WAYS_FORWARD}") from error


def _fetch(prefix: Path) -> None:
    print(f"No Redis here: fetching Valkey from conda-forge, once, into {prefix}", file=sys.stderr)
    shutil.rmtree(prefix, ignore_errors=True)
    # A child process, because rattler can crash the interpreter that imported it at exit.
    child = subprocess.run(
        [sys.executable, "-P", Path(__file__).with_name("fetch.py"), prefix, _PACKAGE],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        text=True,
        timeout=_FETCH_SECONDS,
    )
    if child.returncode != 0:
        reason = " ".join(child.stdout.split()) or f"exit status {child.returncode}"
        raise StoreError(f"Could not fetch Valkey ({reason}). {_WAYS_FORWARD}")
