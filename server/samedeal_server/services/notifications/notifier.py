"""Queues notifications, and sends a few at a time. Nothing waits for one."""

import asyncio
import json
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import TypeAlias
from urllib.parse import urlsplit

from samedeal_server.runtime.tasks import Tasks
from samedeal_server.services.inbox.items import Items
from samedeal_server.services.notifications import subscriptions, wording
from samedeal_server.services.notifications.sender import AT_ONCE, Sender
from samedeal_server.services.notifications.wording import Notification, Translate
from samedeal_server.store.people.credentials import Subscription
from samedeal_server.store.people.inboxes import Item
from samedeal_server.store.store import Store

log = logging.getLogger(__name__)

Words: TypeAlias = Callable[[Translate], Notification]

MOST_WAITING = 20_000  # two of the largest tournaments


class Notifier:
    def __init__(
        self,
        store: Store,
        tasks: Tasks,
        items: Items,
        sender: Sender,
        catalogues: Path,
        site_name: str,
    ) -> None:
        self._store, self._tasks, self._items = store, tasks, items
        self._sender, self._catalogues, self._site_name = sender, catalogues, site_name
        self.waiting: asyncio.Queue[Callable[[], Awaitable[None]]] = asyncio.Queue(MOST_WAITING)

    def start(self) -> None:
        self._store.inboxes.on_post.append(self._hear)
        for _ in range(AT_ONCE):
            self._tasks.repeat(self._take_next, ticks=0)

    def notify(self, id: str, devices: list[Subscription], words: Words, until: int) -> None:
        """Send to the player's devices, unless they are looking or it is past `until` by then."""
        self._queue(partial(self._send, id, devices, words, until))

    def _hear(self, id: str, item: Item) -> None:
        if ms := wording.worth_ms(item):
            self._queue(partial(self._send_item, id, item, self._store.clock.now() + ms))

    def _queue(self, work: Callable[[], Awaitable[None]]) -> None:
        if not self.waiting.full():  # the inbox still has what is dropped
            self.waiting.put_nowait(work)

    async def _take_next(self) -> None:
        work = await self.waiting.get()
        try:
            await work()
        finally:
            self.waiting.task_done()

    async def _send_item(self, id: str, item: Item, until: int) -> None:
        store = self._store
        devices = subscriptions.of(await store.credentials.get(id))
        if devices:
            # As the inbox would show it now: it may have been read or withdrawn while it waited.
            posted = [it for it in await store.inboxes.of(id) if it.item == item and not it.read]
            for shown in await self._items.shown(id, posted):
                await self._send(id, devices, partial(wording.of_item, shown), until)

    async def _send(self, id: str, devices: list[Subscription], words: Words, until: int) -> None:
        seconds = (until - self._store.clock.now()) // 1000
        if seconds <= 0 or await self._store.push.is_looking(id):
            return
        for device in devices:
            said = words(wording.translator(self._catalogues, device.language))
            said = said._replace(body=" · ".join(filter(None, (said.body, self._site_name))))
            message = json.dumps(said._asdict() | {"language": device.language}).encode()
            status = await self._sender.send(device, message, seconds)
            if status in (404, 410):
                await subscriptions.drop(self._store, id, device.endpoint)
            elif status is None or status >= 300:
                service = urlsplit(device.endpoint).hostname
                log.warning("a notification failed", extra={"service": service, "status": status})
