"""Tells a player's open connections, on every process, that the player has changed.

The news is only the player's id, on one channel that all processes hear. Each connection is then
shown the account as it is stored, so news that comes twice, late or out of order does no harm.
"""

import asyncio
from typing import Protocol

from samedeal_server.pacing import batches
from samedeal_server.runtime.tasks import Tasks, Tick
from samedeal_server.services.people import tokens
from samedeal_server.store.store import Store

_TICKS_BETWEEN_ROUNDS = 120


class Device(Protocol):
    @property
    def is_connected(self) -> bool: ...

    def reconsider(self, holder: tokens.Holder | None) -> None:
        """Called when the player may have changed. None means that they were deleted."""


class Devices:
    def __init__(self, store: Store, tasks: Tasks, tick: Tick) -> None:
        self._store, self._tasks, self._tick = store, tasks, tick
        self._open: dict[str, tuple[Device, ...]] = {}
        self._doubt = asyncio.Event()

    def __len__(self) -> int:
        return len(self._open)

    async def start(self) -> None:
        await self._store.player_news.listen(self._hear)
        self._tasks.repeat(self._check_everyone, ticks=0)

    def add(self, id: str, device: Device) -> None:
        self._open[id] = (*self._open.get(id, ()), device)

    def remove(self, id: str, device: Device) -> None:
        if others := tuple(each for each in self._open.pop(id, ()) if each is not device):
            self._open[id] = others

    def is_here(self, id: str) -> bool:
        return any(device.is_connected for device in self._open.get(id, ()))

    def _hear(self, id: str | None) -> None:
        if id is None:
            self._doubt.set()
        elif id in self._open:
            self._tasks.persist(lambda: self._check([id]))

    async def _check_everyone(self) -> None:
        """Check every connected player, since news is lost if a subscription or process dies."""
        await self._tick.wait(_TICKS_BETWEEN_ROUNDS, until=self._doubt)
        await self._store.word_list.refresh()
        for batch in batches(self._open):
            await self._check(batch)
            await self._tick.wait(0.05)

    async def _check(self, ids: list[str]) -> None:
        holders = await asyncio.gather(*(tokens.holder(self._store, id) for id in ids))
        for id, holder in zip(ids, holders, strict=True):
            for device in self._open.get(id, ()):
                device.reconsider(holder)
