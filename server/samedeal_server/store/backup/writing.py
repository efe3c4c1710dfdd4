"""Fills an empty store from a backup file."""

import asyncio
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import BinaryIO

from samedeal_server.store import keys
from samedeal_server.store.backup.file import BackupError, Record, read
from samedeal_server.store.backup.scan import scan
from samedeal_server.store.backup.values import tag_of
from samedeal_server.store.errors import StoreUnavailable
from samedeal_server.store.format import VERSION
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Command

# Stands for the format until the last key is in, so that no server opens half a store.
UNFINISHED = b"unfinished restore"

_WRITERS = {"string": "SET", "list": "RPUSH", "set": "SADD", "hash": "HSET", "zset": "ZADD"}
_ITEMS_AT_ONCE = 1000  # Even, to keep pairs together.
_WORDS_AT_ONCE = 4000  # Redis runs commands that arrive together with nothing in between.


def check(file: BinaryIO) -> int:
    """Read a backup to its end, raising BackupError unless it is sound. Returns its key count."""
    file.seek(0)
    header, records = read(file)
    if header.store_format > VERSION:
        raise BackupError(
            f"The file holds store format {header.store_format}, and this release reads format "
            f"{VERSION}: upgrade to restore it."
        )
    return sum(1 for _ in groupby(record.key for record in records))


async def restore_from(link: Link, file: BinaryIO) -> None:
    """Write a file that has passed `check`. A restore that was broken off is begun again.

    The store is left with the format that the backup was taken from.
    """
    if await link.call("GET", keys.FORMAT) == UNFINISHED:
        async for batch in scan(link):
            await _run(link, (("UNLINK", key) for key in batch if key != keys.FORMAT))
    elif await anext(scan(link), None) or not await link.call("SETNX", keys.FORMAT, UNFINISHED):
        raise BackupError(
            "The store already holds Samedeal data. Restore into a new --data-dir or an empty "
            "Redis, before any server starts on it."
        )
    file.seek(0)
    header, records = read(file)
    try:
        await _run(link, (command for record in records for command in _commands(record)))
        await link.call("SET", keys.FORMAT, header.store_format)
    except StoreUnavailable as error:
        raise StoreUnavailable(f"The restore broke off: run it again. {error}") from error


def _commands(record: Record) -> Iterator[Command]:
    for start in range(0, len(record.items), _ITEMS_AT_ONCE):
        yield (_WRITERS[record.type], record.key, *record.items[start : start + _ITEMS_AT_ONCE])
    if record.expires_at is not None:
        yield ("PEXPIREAT", record.key, record.expires_at)
    # The list of visitors and a visitor's account are copied at different moments.
    if record.key == keys.player(id := tag_of(record.key)) and b"expires" in record.items[::2]:
        fields = dict(zip(record.items[::2], record.items[1::2], strict=True))
        yield ("ZADD", keys.VISITORS, fields[b"expires"], id)


async def _run(link: Link, commands: Iterable[Command]) -> None:
    batch, words = [], 0
    for command in commands:
        batch.append(link.call(*command))
        words += len(command)
        if words >= _WORDS_AT_ONCE:
            await asyncio.gather(*batch)
            batch, words = [], 0
    await asyncio.gather(*batch)
