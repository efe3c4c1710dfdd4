"""Reaches the push services from threads, with the key that all servers share."""

import asyncio
import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module

from samedeal_server.store.people.credentials import Subscription
from samedeal_server.store.people.push import PushStore

AT_ONCE = 8


class Sender:
    def __init__(self, store: PushStore, services: str) -> None:
        self._store = store
        self._endpoint = re.compile(rf"(?:{services})/[\w%/:?&=.~+-]+", re.ASCII)
        # Its own, so that a slow push service holds up nothing else that needs a thread.
        self._threads = ThreadPoolExecutor(AT_ONCE, "push")

    def allows(self, endpoint: str) -> bool:
        return bool(self._endpoint.fullmatch(endpoint))

    async def public_key(self) -> str:
        await _load()
        from samedeal_server.services.notifications import web_push

        return await asyncio.to_thread(web_push.public_key, await self._key(web_push.new_key))

    async def check_device_key(self, p256dh: str) -> None:
        await _load()
        from samedeal_server.services.notifications import web_push

        web_push.check_device_key(p256dh)

    async def send(self, to: Subscription, message: bytes, seconds: int) -> int | None:
        """The push service's status, or None if it was not reached."""
        if not self.allows(to.endpoint):  # it may have come from a backup
            return None
        await _load()
        from samedeal_server.services.notifications import web_push

        key, loop = await self._key(web_push.new_key), asyncio.get_running_loop()
        return await loop.run_in_executor(self._threads, web_push.post, key, to, message, seconds)

    def stop(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def _key(self, make: Callable[[], bytes]) -> bytes:
        return await self._store.key() or await self._store.offer_key(make())


async def _load() -> None:
    """Import the libraries when first needed, and off the event loop."""
    await asyncio.to_thread(import_module, f"{__package__}.web_push")
