"""Brings a store to this release's format. One process migrates, and the others wait for it."""

import asyncio
import logging
import secrets
import time
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from samedeal_server.store import format, keys
from samedeal_server.store.clock import Clock
from samedeal_server.store.errors import StoreError, StoreUnavailable
from samedeal_server.store.migrations import (
    first_outage,
    ghost_try_order,
    ladder_tiers,
    listed_games,
    pending_work,
    race_origins,
    tournament_revisions,
    unfinished_games,
)
from samedeal_server.store.processes import SILENCE_MS, format_of
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script
from samedeal_server.store.redis.topology import FAILURES

log = logging.getLogger(__name__)


class Migration(NamedTuple):
    format: int  # every store older than this needs it
    run: Callable[[Link], Awaitable[None]]


# A half-migrated store holds a number from this table, so add only at the end.
# Format 2 rewrote nothing, so what it left of format 1 is migrated with format 3.
MIGRATIONS = {
    1: Migration(3, first_outage.migrate),
    2: Migration(3, ladder_tiers.migrate),
    3: Migration(3, race_origins.migrate),
    4: Migration(3, tournament_revisions.migrate),
    5: Migration(3, pending_work.migrate),
    6: Migration(3, ghost_try_order.migrate),
    7: Migration(3, listed_games.migrate),
    8: Migration(3, unfinished_games.migrate),
}

_LOCK = Script("lock")
_LOCK_MS = 5000
_POLL_SECONDS = 0.25
_TWO_BEATS_SECONDS = 2


async def migrate(link: Link) -> None:
    """Return once the store has this release's format. An empty one is given it."""
    holder = secrets.token_hex(8)
    while await format.claim(link) < format.VERSION or await link.call("EXISTS", keys.MIGRATION):
        await _require_no_older_server(link)
        if await link.call(*_LOCK([keys.MIGRATION_LOCK], holder, _LOCK_MS)):
            await _run_under_lock(link, holder)
        else:
            log.info("waiting for another process to migrate the store")
            while await link.call("EXISTS", keys.MIGRATION_LOCK):
                await asyncio.sleep(_POLL_SECONDS)


async def _run_under_lock(link: Link, holder: str) -> None:
    """Keep the lock while the migrations run, and break them off if it is lost."""
    work = asyncio.create_task(_run(link))
    try:
        while await link.call(*_LOCK([keys.MIGRATION_LOCK], holder, _LOCK_MS)):
            await asyncio.wait([work], timeout=_POLL_SECONDS)
            if work.done():
                return work.result()
    except FAILURES as error:
        raise StoreUnavailable(f"The migration broke off: start again. {error}") from error
    finally:
        work.cancel()
        await link.call(*_LOCK([keys.MIGRATION_LOCK], holder, 0))


async def _run(link: Link) -> None:
    if (stored := await format.claim(link)) < format.VERSION:
        first = min(number for number, each in MIGRATIONS.items() if each.format > stored)
        await link.call("SETNX", keys.MIGRATION, first)
        # Before any rewrite, so that an older release refuses a half-migrated store.
        await link.call("SET", keys.FORMAT, format.VERSION)
    if (due := await link.call("GET", keys.MIGRATION)) is None:
        return  # another process has just finished
    for number in range(int(due), len(MIGRATIONS) + 1):
        log.info("migrating the store", extra={"migration": number, "of": len(MIGRATIONS)})
        await MIGRATIONS[number].run(link)
        await link.call("SET", keys.MIGRATION, number + 1)
    await link.call("DEL", keys.MIGRATION)
    log.info("the store is migrated", extra={"format": format.VERSION})


async def _require_no_older_server(link: Link) -> None:
    """Wait for one that has just stopped to fall silent, and refuse if any goes on."""
    if not await _older_servers(link):
        return
    give_up_at = time.monotonic() + _TWO_BEATS_SECONDS + SILENCE_MS / 1000
    await asyncio.sleep(_TWO_BEATS_SECONDS)  # if the store was down, living ones look dead too
    while any(silence < SILENCE_MS for silence in await _older_servers(link)):
        if time.monotonic() > give_up_at:
            raise StoreError(
                "A server of an older release is running on this store, which this release must "
                "migrate. Nothing was changed: stop every older server, then start this again."
            )
        await asyncio.sleep(_POLL_SECONDS)


async def _older_servers(link: Link) -> list[float]:
    """For how many milliseconds each server of an older format has been silent."""
    names = await link.call("ZRANGE", keys.PROCESSES, 0, -1)
    older = [name for name in names if format_of(name.decode()) < format.VERSION]
    beats = await link.call("ZMSCORE", keys.PROCESSES, *older) if older else []
    now = await Clock(link).real()
    return [now - float(beat) for beat in beats if beat is not None]
