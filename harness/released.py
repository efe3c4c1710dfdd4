"""Installs a released commit from this repository's own history."""

import fcntl
import io
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

FIRST_RELEASE = "3dc534509796c802df655a71b385b51988fe7b00"
LAST_RELEASE = "cca35da7ba40e97fc9e147442248b2d5b9566ee8"

_ROOT = Path(__file__).resolve().parents[1]


def install(commit: str = LAST_RELEASE) -> Path:
    """The commit's `samedeal`, beside a `python` that has its packages. It is kept under .dev."""
    commit = _git("rev-parse", "--verify", f"{commit}^{{commit}}").decode().strip()
    home = _ROOT / ".dev" / "released" / commit
    home.parent.mkdir(parents=True, exist_ok=True)
    with open(home.with_suffix(".lock"), "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # tests run in several processes
        if not (home / "installed").exists():
            _build(commit, home)
            (home / "installed").touch()
    return home / "bin" / "samedeal"


def read(commit: str, path: str) -> str:
    """A file as it was at that commit."""
    return _git("show", f"{commit}:{path}").decode()


def _build(commit: str, home: Path) -> None:
    uv = shutil.which("uv", path=_ROOT / ".dev" / "uv" / "bin") or "uv"  # as ./dev found or got it
    with tempfile.TemporaryDirectory() as source:
        with tarfile.open(fileobj=io.BytesIO(_git("archive", commit))) as archive:
            archive.extractall(source, filter="data")
        shutil.rmtree(home, ignore_errors=True)
        subprocess.run([uv, "venv", "--quiet", "--python", sys.executable, home], check=True)
        packages = [".", "--constraints", "constraints.txt", "--compile-bytecode"]
        command = [uv, "pip", "install", "--quiet", "--python", str(home), *packages]
        subprocess.run(command, cwd=source, check=True)


def _git(*words: str) -> bytes:
    return subprocess.run(["git", *words], cwd=_ROOT, check=True, stdout=subprocess.PIPE).stdout
