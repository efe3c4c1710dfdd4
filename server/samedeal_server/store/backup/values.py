"""Reads keys of any type and size, in steps too short to hold up play."""

import asyncio
import re
from collections import defaultdict
from collections.abc import AsyncIterator, Iterable
from typing import NamedTuple

from samedeal_server.store.backup.file import BackupError, Record
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script

_WHOLE, _PART = Script("backup/whole"), Script("backup/part")
_TAG = re.compile(r"[^{]*\{([^}]+)\}")

MEMBERS_AT_ONCE = 2000
# Redis runs commands that arrive together with nothing in between, so a batch shares the limit.
_GROUPS_AT_ONCE = 50


class Value(NamedTuple):
    key: str
    type: str
    expires_at: int
    size: int
    items: list[bytes] | None  # None if its group is too large to read atomically

    def record(self, items: list[bytes]) -> Record:
        if self.type == "zset":
            items[::2], items[1::2] = items[1::2], items[::2]  # ZADD takes the score first
        expires_at = self.expires_at if self.expires_at > 0 else None
        fields = {"key": self.key, "type": self.type, "expires_at": expires_at, "items": items}
        return Record.model_validate(fields)


def tag_of(key: str) -> str:
    """A key's hash tag, which decides its slot. Keys that change together share one."""
    return tag[1] if (tag := _TAG.match(key)) else key


def by_tag(keys: Iterable[str]) -> dict[str, set[str]]:
    groups = defaultdict(set)
    for key in keys:
        groups[tag_of(key)].add(key)
    return groups


async def read_groups(link: Link, groups: list[list[str]]) -> AsyncIterator[Value]:
    """Read the keys' values. A group shares a hash tag, and a small one is read atomically."""
    share = MEMBERS_AT_ONCE // _GROUPS_AT_ONCE
    for start in range(0, len(groups), _GROUPS_AT_ONCE):
        batch = groups[start : start + _GROUPS_AT_ONCE]
        replies = await asyncio.gather(*(link.call(*_WHOLE(group, share)) for group in batch))
        for group, reply in zip(batch, replies, strict=True):
            if share < sum(size for _, _, size, *_ in reply) <= MEMBERS_AT_ONCE:
                reply = await link.call(*_WHOLE(group, MEMBERS_AT_ONCE))
            for key, (kind, expires_at, size, *items) in zip(group, reply, strict=True):
                yield Value(key, kind.decode(), expires_at, size, items[0] if items else None)


async def records_of(link: Link, value: Value) -> AsyncIterator[Record]:
    """One record for a small key, several for a large one, and none for one that is gone."""
    if value.type not in ("none", "string", "list", "set", "hash", "zset"):
        raise BackupError(f"{value.key!r} is a {value.type}, which Samedeal never stores.")
    if value.items is None and value.size <= MEMBERS_AT_ONCE:
        [value] = [each async for each in read_groups(link, [[value.key]])]
    if value.items:
        yield value.record(value.items)
    cursor: bytes | int = 0
    while value.items is None and cursor != b"0":
        cursor, items = await link.call(*_PART([value.key], value.type, cursor, MEMBERS_AT_ONCE))
        if items:
            yield value.record(items)


async def whole_if_log(link: Link, value: Value) -> Value:
    """Read a race's or a tournament's log at one instant, since one with a gap is useless.

    A server reads as much whenever it opens the log.
    """
    is_large_hash = value.items is None and value.type == "hash"
    if is_large_hash and any(await link.call("HMGET", value.key, "seq", "record")):
        return value._replace(items=await link.call("HGETALL", value.key))
    return value
