"""Reads a whole store into a backup file, while play goes on."""

import asyncio
import os
import re
from collections import defaultdict
from collections.abc import AsyncIterator, Iterable
from datetime import UTC, datetime
from pathlib import Path
from tempfile import NamedTemporaryFile, TemporaryDirectory

from pydantic import ValidationError

from samedeal_server.store import keys
from samedeal_server.store.backup.file import FILE_VERSION, BackupError, Header, Record, Writer
from samedeal_server.store.backup.scan import scan
from samedeal_server.store.format import claim
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script

_READ = Script("backup")
_TAG = re.compile(r"[^{]*\{([^}]+)\}")
_READS_AT_ONCE = 100


async def back_up(link: Link, path: Path) -> int:
    """Replace `path` with a backup, or else leave it as it was. Returns the number of keys."""
    if await link.call("GET", keys.FORMAT) is None:
        raise BackupError("This store holds no Samedeal data. Check --data-dir or --redis-url.")
    stored = await claim(link)
    taken = datetime.now(UTC).isoformat(timespec="seconds")
    header, count = Header(samedeal_backup=FILE_VERSION, store_format=stored, taken=taken), 0
    # Only its owner can read the draft, which holds secret seeds. If it fails, the folder goes.
    with TemporaryDirectory(dir=path.parent, prefix=".samedeal-backup-") as folder:
        with NamedTemporaryFile(dir=folder, delete=False) as draft:
            writer = Writer(draft, header)
            async for record in _records(link):
                writer.add(record)
                count += 1
            writer.finish()
            draft.flush()
            os.fsync(draft)
        os.replace(draft.name, path)
    return count


async def _records(link: Link) -> AsyncIterator[Record]:
    """Races come before players and leaderboards, which are then at least as new as they are."""
    alone = sorted(key for key in await scan(link) - {keys.FORMAT} if not _TAG.match(key))
    async for records in _read(link, [[key] for key in alone]):
        for record in records:
            yield record
    groups: dict[str, list[Record]] = {}
    unread = _by_tag(await scan(link))
    while unread:
        fresh = [records async for records in _read(link, list(unread.values()))]
        groups.update(zip(unread, fresh, strict=True))
        # A key that was made between the scan and the read would be missing from its group.
        now = _by_tag(await scan(link))
        unread = {tag: now[tag] for tag, read in unread.items() if set(now[tag]) - set(read)}
    for records in groups.values():
        for record in records:
            yield record


def _by_tag(names: Iterable[str]) -> dict[str, list[str]]:
    groups = defaultdict(list)
    for name in sorted(names):
        if tag := _TAG.match(name):
            groups[tag[1]].append(name)
    return groups


async def _read(link: Link, groups: list[list[str]]) -> AsyncIterator[list[Record]]:
    for start in range(0, len(groups), _READS_AT_ONCE):
        batch = groups[start : start + _READS_AT_ONCE]
        replies = await asyncio.gather(*(link.call(*_READ(names)) for names in batch))
        for names, reply in zip(batch, replies, strict=True):
            found = zip(names, reply, strict=True)
            yield [_record(name, *value) for name, value in found if value[0] != b"none"]


def _record(key: str, kind: bytes, expires_at: int, items: list[bytes]) -> Record:
    fields = {"key": key, "type": kind.decode(), "items": items}
    try:
        return Record.model_validate(
            fields | ({"expires_at": expires_at} if expires_at > 0 else {})
        )
    except ValidationError:
        raise BackupError(f"{key!r} is a {kind.decode()}, which Samedeal never stores.") from None
