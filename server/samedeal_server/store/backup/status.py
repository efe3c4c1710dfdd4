"""How the scheduled backups have gone, and which process is taking one."""

from typing import NamedTuple

from samedeal_server.store import keys
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script

_LOCK = Script("lock")
LOCK_MS = 10_000


class Saved(NamedTuple):
    at: int
    size: int  # in bytes
    process: str


class Failure(NamedTuple):
    at: int
    cause: str  # one line of English, with no secret in it


class BackupStatus(NamedTuple):
    """The last good backup and the last failure. A site that never tried one has neither."""

    saved: Saved | None = None
    failure: Failure | None = None
    is_failing: bool = False  # whether the failure came after the good backup
    began: int | None = None  # when a backup began that has not ended


class BackupStore:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def status(self) -> BackupStatus:
        names = "saved_at", "size", "process", "failed_at", "cause", "failing", "began"
        fields = await self._link.call("HMGET", keys.BACKUPS, *names)
        saved_at, size, process, failed_at, cause, failing, began = fields
        return BackupStatus(
            Saved(int(saved_at), int(size), process.decode()) if saved_at else None,
            Failure(int(failed_at), cause.decode()) if failed_at else None,
            bool(failing),
            int(began) if began else None,
        )

    async def begin(self, at: int) -> None:
        await self._link.call("HSET", keys.BACKUPS, "began", at)

    async def succeed(self, saved: Saved) -> None:
        fields = "saved_at", saved.at, "size", saved.size, "process", saved.process
        await self._link.call("HSET", keys.BACKUPS, *fields, "failing", "", "began", "")

    async def fail(self, failure: Failure) -> None:
        fields = "failed_at", failure.at, "cause", failure.cause.encode(errors="replace")
        await self._link.call("HSET", keys.BACKUPS, *fields, "failing", 1, "began", "")

    async def lock(self, holder: str) -> bool:
        """Take or renew the right to back up, unless another has it."""
        return bool(await self._link.call(*_LOCK([keys.BACKUP_LOCK], holder, LOCK_MS)))

    async def unlock(self, holder: str) -> None:
        await self._link.call(*_LOCK([keys.BACKUP_LOCK], holder, 0))
