"""Reads a whole store into a backup file, while play goes on.

Every key is copied once, whatever its kind. Then the keys that changed meanwhile are copied again,
in rounds that get shorter. Races come last, so no result is newer than its race. A race that is
newer than its results is saved as a crash would have left it, and a server settles it again.
"""

import os
import re
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from tempfile import NamedTemporaryFile, TemporaryDirectory, TemporaryFile

from samedeal_server.store import keys
from samedeal_server.store.backup.changes import Changes, follow_changes
from samedeal_server.store.backup.file import (
    FILE_VERSION,
    BackupError,
    Draft,
    Header,
    Record,
    write,
)
from samedeal_server.store.backup.scan import scan
from samedeal_server.store.backup.values import (
    MEMBERS_AT_ONCE,
    Value,
    by_tag,
    read_groups,
    records_of,
    tag_of,
    whole_if_log,
)
from samedeal_server.store.format import claim
from samedeal_server.store.races.deflation import inflate
from samedeal_server.store.redis.link import Link
from samedeal_server.store.timers import Timer

_RACE = keys.race("")
_RANKING = re.compile(r"sd:ladder:|\}:(daily|weekly|monthly):")
# A restored site has had no backup yet. The quotas' keys hold addresses, which last only an hour.
_LEFT_OUT = (keys.BACKUPS, keys.BACKUP_LOCK, "sd:quota:")
_TRIES_FOR_STILL_RANKINGS = 3
_TRIES_FOR_A_GROUP = 20


async def back_up(link: Link, path: Path) -> int:
    """Replace `path` with a backup, or else leave it as it was. Returns the number of keys."""
    if await link.call("GET", keys.FORMAT) is None:
        raise BackupError("This store holds no Samedeal data. Check --data-dir or --redis-url.")
    stored, migration = await claim(link), await link.call("GET", keys.MIGRATION)
    # Only its owner can read the draft, which holds secret seeds. If it fails, the folder goes.
    with (
        TemporaryDirectory(dir=path.parent, prefix=".samedeal-backup-") as folder,
        TemporaryFile(dir=folder) as scratch,
    ):
        draft = Draft(scratch)
        async with follow_changes(link) as changes:
            await _Copier(link, changes, draft).copy_store()
        if (await claim(link), await link.call("GET", keys.MIGRATION)) != (stored, migration):
            raise BackupError("The store was upgraded during the backup: take it again.")
        draft.drop(keys.FORMAT)  # the header has it
        taken = datetime.now(UTC).isoformat(timespec="seconds")
        header = Header(samedeal_backup=FILE_VERSION, store_format=stored, taken=taken)
        with NamedTemporaryFile(dir=folder, delete=False) as file:
            count = write(file, header, draft.lines())
            file.flush()
            os.fsync(file)
        os.replace(file.name, path)
    return count


class _Copier:
    def __init__(self, link: Link, changes: Changes, draft: Draft) -> None:
        self._link, self._changes, self._draft = link, changes, draft

    async def copy_store(self) -> None:
        await self._copy_every_key()
        await self._copy_changed(lambda key: not _is_ranking(key))
        for _ in range(_TRIES_FOR_STILL_RANKINGS):
            await self._copy_changed(_is_ranking)
            # Rankings are slow to read. Two quick rounds bring the rest close to the races.
            for _ in range(2):
                await self._copy_changed(lambda key: not (_is_ranking(key) or _is_race(key)))
            if not any(map(_is_ranking, await self._changes.catch_up())):
                break
        await self._copy_last_races()
        # A daily that has only just begun must not be saved without its seed or its attempt.
        await self._copy_changed(lambda key: key.startswith("sd:daily:") and not _is_ranking(key))

    async def _copy_every_key(self) -> None:
        async for batch in scan(self._link):
            async for value in read_groups(self._link, [[key] for key in batch]):
                if value.type == "list":  # a scan may repeat a key, which would double a list
                    self._draft.drop(value.key)
                await self._add(value)
            await self._changes.catch_up()  # or the news piles up in Redis

    async def _copy_changed(self, wanted: Callable[[str], bool]) -> None:
        """Copy changed keys again, until those that share a hash tag agree with each other."""
        groups = by_tag(filter(wanted, await self._changes.catch_up()))
        for _ in range(_TRIES_FOR_A_GROUP):
            self._changes.forget(set().union(*groups.values()))
            harmless = await self._copy_groups(groups)
            changed = filter(wanted, await self._changes.catch_up() - harmless)
            torn = by_tag(key for key in changed if tag_of(key) in groups)
            if not torn:
                return
            groups = {tag: groups[tag] | torn[tag] for tag in torn}
        for tag in torn:
            if keys.player(tag) in torn[tag]:
                raise BackupError(f"Player {tag} changes too fast to be read: take it again.")

    async def _copy_groups(self, groups: dict[str, set[str]]) -> set[str]:
        """Copy the groups. Returns the keys that need no new copy even if they have changed."""
        # Timers have no hash tag. They go first: a stale one does no harm, and a missing one does.
        ordered = sorted(map(sorted, groups.values()), key=lambda group: "{" in group[0])
        harmless = set()
        async for value in read_groups(self._link, ordered):
            # A large key's members are independent of each other; their totals are in a small key.
            if value.items is not None or value.size > MEMBERS_AT_ONCE or _is_ranking(value.key):
                harmless.add(value.key)
            self._draft.drop(value.key)
            await self._add(await whole_if_log(self._link, value))
        return harmless

    async def _copy_last_races(self) -> None:
        """Copy the races that changed last, each with a timer so that a server settles it again."""
        races = [[key] for key in await self._changes.catch_up() if _is_race(key)]
        timers = []
        async for value in read_groups(self._link, races):
            self._draft.drop(value.key)
            await self._add(_uncompacted(await whole_if_log(self._link, value)))
            timers.append(" ".join(Timer(value.key.removeprefix(_RACE), "finished")).encode())
        for timer in timers:
            self._draft.add(Record(key=keys.TIMERS, type="zset", items=[b"0", timer]))

    async def _add(self, value: Value) -> None:
        if value.key.startswith(_LEFT_OUT):
            return
        async for record in records_of(self._link, value):
            self._draft.add(record)


def _is_race(key: str) -> bool:
    return key.startswith(_RACE)


def _is_ranking(key: str) -> bool:
    return _RANKING.search(key) is not None


def _uncompacted(race: Value) -> Value:
    """Expand a compacted race into a log, so that a restored server settles it again."""
    items = race.items or []
    fields = dict(zip(items[::2], items[1::2], strict=True))
    if (record := fields.pop(b"record", None)) is None:
        return race
    # On the text alone, since the store may have an older format than this release reads.
    at = seq = revision = 0
    for seq, line in enumerate(inflate(record).split(b"\n"), 1):
        since, entry = line.split(b" ", 1)
        at += int(since)
        revision += not entry.startswith(b"move ")
        fields[b"%d" % seq] = b"%d %s" % (at, entry)
    fields |= {b"seq": b"%d" % seq, b"revision": b"%d" % revision}
    return race._replace(items=[item for pair in fields.items() for item in pair])
