"""The folder of scheduled backups: adds a checked one, and removes the old. All of it blocks."""

import asyncio
import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from samedeal_server.store import memory
from samedeal_server.store.backup.file import BackupError
from samedeal_server.store.backup.reading import back_up
from samedeal_server.store.backup.writing import check
from samedeal_server.store.redis.link import open_link

DAILY, WEEKLY = 7, 4

_NAME = "samedeal-auto-%Y-%m-%dT%H%M%SZ.jsonl"
_DRAFT = ".samedeal-auto-draft-"
# A backup is about as large as the store's memory, and on disk twice while it is made. The third
# part is left for a store on the same disk.
_ROOM = 3


def add(folder: Path, url: str, at: int) -> int:
    """Back up the store at `url`, and return the size. The file is named only once it is sound."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    clear_drafts(folder)
    with TemporaryDirectory(dir=folder, prefix=_DRAFT) as scratch:
        draft = Path(scratch, "draft")
        count = asyncio.run(_back_up(url, folder, draft))
        with draft.open("rb") as file:
            if check(file) != count:
                raise BackupError("The file did not read back as it was written.")
            size = file.tell()
        draft.replace(folder / _time(at).strftime(_NAME))
    _sync(folder)  # or a power cut could keep the pruning and lose the new name
    return size


def prune(folder: Path, now: int) -> None:
    """Remove the backups that are no longer kept. One dated after `now` is left alone."""
    backups = {time: file for time, file in listed(folder).items() if time <= _time(now)}
    for time in backups.keys() - kept(backups):
        backups[time].unlink(missing_ok=True)


def kept(times: Iterable[datetime]) -> set[datetime]:
    """Those of the last 7 days that have any, and the first of each of 4 weeks before them.

    A day keeps all of its own, so that a backup of an emptied store cannot replace a good one.
    """
    newest_first = sorted(times, reverse=True)
    days = sorted({time.date() for time in newest_first})[-DAILY:]
    weeks = {time.isocalendar()[:2]: time for time in newest_first if time.date() not in days}
    return {time for time in newest_first if time.date() in days} | {*[*weeks.values()][:WEEKLY]}


def listed(folder: Path) -> dict[datetime, Path]:
    """The scheduled backups by their times, and no other file."""
    found = {}
    for file in folder.glob("samedeal-auto-*"):
        with suppress(ValueError):
            time = datetime.strptime(file.name, _NAME).replace(tzinfo=UTC)
            if file.name == time.strftime(_NAME) and file.is_file() and not file.is_symlink():
                found[time] = file
    return found


def clear_drafts(folder: Path) -> None:
    """Remove what a killed backup left behind."""
    for draft in folder.glob(f"{_DRAFT}*"):
        shutil.rmtree(draft, ignore_errors=True)


async def _back_up(url: str, folder: Path, draft: Path) -> int:
    async with open_link(url) as link:
        # Not the last backup's size: there may be none, or it may be of a much smaller store.
        needed, free = _ROOM * (await memory.read(link)).used, shutil.disk_usage(folder).free
        if free < needed:
            raise BackupError(f"{folder} has {free:,} bytes free, and a backup needs {needed:,}.")
        return await back_up(link, draft)


def _time(ms: int) -> datetime:
    return datetime.fromtimestamp(ms / 1000, UTC)


def _sync(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
