"""Checks, at the start, that the store is one that this release can use."""

import contextlib
from typing import Any

from redis.exceptions import ResponseError

from samedeal_server.store import keys
from samedeal_server.store.errors import StoreError, StoreUnavailable
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.topology import FAILURES

VERSION = 1


async def claim(link: Link) -> None:
    """Mark an empty store with our version. One from a newer release is left untouched."""
    if await link.call("GET", keys.FORMAT) is None:
        await link.call("SETNX", keys.FORMAT, VERSION)
    found = await link.call("GET", keys.FORMAT)
    if not found.isdigit():
        raise StoreError("A restore into this store broke off: run `samedeal restore` again.")
    if int(found) != VERSION:
        raise StoreError(
            f"This store has format {int(found)}, and this release reads "
            f"format {VERSION}. Nothing was changed: run the newer release that wrote it."
        )


async def inspect(link: Link) -> list[str]:
    """Refuse an engine that is too old, and give warnings about one that can lose races."""
    try:
        info: dict[str, Any] = await link.redis.info()
        settings: dict[Any, Any] = {}
        with contextlib.suppress(ResponseError):  # hosted stores often forbid CONFIG
            settings = await link.redis.config_get("appendfsync")
    except FAILURES as error:
        raise StoreUnavailable(f"Cannot reach Redis: {error}") from error
    if int(str(info["redis_version"]).split(".")[0]) < 7:
        raise StoreError(f"Redis {info['redis_version']} is too old: use 7 or later, or Valkey.")
    warnings = []
    if info.get("maxmemory_policy", "noeviction") != "noeviction":
        warnings.append("Redis may evict races and players: set maxmemory-policy to noeviction.")
    if not info.get("aof_enabled"):
        warnings.append("Redis does not persist each move: set appendonly to yes.")
    elif settings.get("appendfsync", "always") != "always":
        warnings.append("A power cut can lose acknowledged moves: set appendfsync to always.")
    return warnings
