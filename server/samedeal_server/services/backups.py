"""Takes the scheduled backups: one at first start, and then one a day.

A stored timer says when to look, the stored status says whether a backup is due, and a lock lets
only one process take it. The copying is done by a child process, so no move waits for it.
"""

import asyncio
import logging
import secrets
from contextlib import suppress
from functools import partial
from pathlib import Path

from samedeal_protocol.errors import Refusal
from samedeal_server.logs import without_secrets
from samedeal_server.runtime.counters import Counters
from samedeal_server.runtime.tasks import Tasks
from samedeal_server.runtime.timers import TimerService
from samedeal_server.services.parsing import DAY_MS
from samedeal_server.services.solving.pool import Lane
from samedeal_server.store.backup import BackupError, folder
from samedeal_server.store.backup.status import BackupStatus, Failure, Saved
from samedeal_server.store.errors import StoreError
from samedeal_server.store.processes import SILENCE_MS
from samedeal_server.store.store import Store
from samedeal_server.store.timers import LEASE_MS, Timer

log = logging.getLogger(__name__)

RETRY_MS = 10 * 60_000
TIMER = Timer("site", "backup")

_WAIT_SECONDS = 0.25
_RENEW_SECONDS = 1
_LONGEST_HOURS = 6
_INTERRUPTED = "It was interrupted, because its server stopped or lost the store."


class Backups:
    def __init__(
        self, store: Store, tasks: Tasks, counters: Counters, process: str, path: Path | None
    ) -> None:
        self._store, self._tasks, self._counters = store, tasks, counters
        self._process, self._path = process, path
        self._started = store.clock.now()
        self._status = BackupStatus()

    def start(self, timers: TimerService) -> None:
        """Call this before the timers are first polled."""
        if self._path is None:
            timers.leave_to_others(TIMER)
        else:
            timers.on(partial(self._on_timer, self._path), TIMER.kind)
            self._tasks.persist(partial(self._at_start, self._path))

    async def gauges(self) -> dict[str, float]:
        """The whole site's figures. While the store is silent, they are the last that were read."""
        with suppress(StoreError, TimeoutError):
            self._status = await asyncio.wait_for(self._store.backups.status(), 1)
        saved = self._status.saved
        if self._path is None and not (saved or self._status.failure):
            return {}
        return {
            "backup_timestamp_seconds": saved.at / 1000 if saved else 0,
            "backup_bytes": saved.size if saved else 0,
            "backup_failing": self._status.is_failing,
        }

    async def _at_start(self, path: Path) -> None:
        await self._look(path)
        # And again once the process that this one replaces no longer counts as alive.
        await asyncio.sleep(SILENCE_MS / 1000)
        await self._look(path)

    async def _on_timer(self, path: Path, timer: Timer) -> bool:
        await self._look(path)
        return False  # it has been set again

    async def _look(self, path: Path) -> None:
        """Wait for the lock, take a backup if one is due, and set the timer for the next."""
        store, holder = self._store, secrets.token_hex(8)
        while not await store.backups.lock(holder):
            await asyncio.sleep(_WAIT_SECONDS)
        try:
            status, now = await store.backups.status(), await store.clock.read()
            if status.began is not None:
                await store.backups.fail(self._failure(status.began, _INTERRUPTED))
            if await self._is_due(path, status, now):
                await self._take(path, holder, now)
                status, now = await store.backups.status(), await store.clock.read()
            await store.timers.set(TIMER, _next(status, now))
        finally:
            # A hung store must not hold up a stop, and the lock expires by itself.
            with suppress(TimeoutError):
                await asyncio.wait_for(store.backups.unlock(holder), 1)

    async def _is_due(self, path: Path, status: BackupStatus, now: int) -> bool:
        if status.began is not None or _next(status, now) <= now:
            return True
        if status.failure and status.is_failing:
            return status.failure.at < self._started  # a restart is how an operator tries a fix
        # A new folder gets one at once, unless a server that is still running has the last.
        is_at_hand = status.saved and status.saved.process in await self._store.processes.living()
        return not (is_at_hand or await asyncio.to_thread(_has_backups, path))

    async def _take(self, path: Path, holder: str, at: int) -> None:
        store = self._store
        await store.timers.by(TIMER, at + LEASE_MS)  # so that another takes over from a dead one
        await store.backups.begin(at)
        try:
            size = await self._copy(path, holder, at)
        except Exception as error:
            failure = self._failure(store.clock.now(), _cause(error, path))
            await store.backups.fail(failure)
            return
        log.info("backup saved", extra={"folder": str(path), "bytes": size})
        await store.backups.succeed(Saved(at, size, self._process))
        try:
            await asyncio.to_thread(folder.prune, path, at)
        except OSError as error:  # not a failure, since trying again would only add more files
            log.error("old backups were not removed", extra={"reason": str(error)})

    async def _copy(self, path: Path, holder: str, at: int) -> int:
        """Run the child process for as long as this one holds the lock. Returns the file's size."""
        child = Lane(processes=1, queue=1)
        work = asyncio.create_task(child.run(partial(folder.add, path, self._store.url, at)))
        try:
            for _ in range(_LONGEST_HOURS * 3600 // _RENEW_SECONDS):
                await asyncio.wait([work], timeout=_RENEW_SECONDS)
                if work.done():
                    return work.result()
                if not await self._store.backups.lock(holder):
                    raise BackupError("Another server took it over.")
            raise BackupError(f"It did not end within {_LONGEST_HOURS} hours.")
        except Refusal:
            await asyncio.to_thread(folder.clear_drafts, path)
            raise BackupError("Its process was killed, perhaps for want of memory.") from None
        finally:
            work.cancel()
            await child.stop()

    def _failure(self, at: int, cause: str) -> Failure:
        """Log and count a failure, which needs no store."""
        log.error("backup failed", extra={"reason": cause})
        self._counters.backup_failures += 1
        return Failure(at, without_secrets(cause))


def _next(status: BackupStatus, now: int) -> int:
    """When the next backup is due. If the clock has gone back past the last, that is now."""
    last, wait = (status.failure, RETRY_MS) if status.is_failing else (status.saved, DAY_MS)
    return last.at + wait if last and last.at <= now else now


def _has_backups(path: Path) -> bool:
    try:
        return bool(folder.listed(path))
    except OSError:  # the backup will say what is wrong
        return False


def _cause(error: Exception, path: Path) -> str:
    if isinstance(error, BackupError | StoreError):
        return str(error)
    if isinstance(error, OSError):
        return f"Cannot write to {path}: {error.strerror or error}."
    # The message of any other error may quote stored secrets.
    log.error("backup crashed", exc_info=error)
    return f"It ended with a {type(error).__name__}."
