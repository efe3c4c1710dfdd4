"""Deletes the guests who have played, joined and kept nothing in their first 30 days."""

import asyncio
from collections.abc import Callable, Iterable

from samedeal_server.pacing import BATCH
from samedeal_server.services.parsing import DAY_MS
from samedeal_server.services.people.devices import Devices
from samedeal_server.store.store import Store

KEPT_MS = 30 * DAY_MS
TICKS_BETWEEN_SWEEPS = 10


async def sweep(store: Store, devices: Devices, keys_of: Callable[[str], Iterable[str]]) -> None:
    """Expire those who are due. One who is still here, perhaps watching, is left until they go."""

    async def is_spared(id: str) -> bool:
        if devices.is_here(id) or await store.inboxes.is_online(id):
            return True
        if await store.visitors.expire(id, keys_of(id)):
            await store.player_news.announce(id)
        return False

    spared = 0
    while due := await store.visitors.due(store.clock.now(), spared, BATCH):
        spared += sum(await asyncio.gather(*map(is_spared, due)))
