"""What all servers share to send notifications: their signing key, and who is looking."""

from samedeal_server.store import keys
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script
from samedeal_server.store.redis.subscriber import Subscriber

_LISTENERS = Script("people/listeners")


class PushStore:
    def __init__(self, link: Link, subscriber: Subscriber) -> None:
        self._link, self._subscriber = link, subscriber

    async def key(self) -> bytes | None:
        found: bytes | None = await self._link.call("GET", keys.PUSH_KEY)
        return found

    async def offer_key(self, key: bytes) -> bytes:
        """Store the key unless there is one, and return the one that is stored."""
        return await self._link.call("SET", keys.PUSH_KEY, key, "NX", "GET") or key

    async def start_looking(self, id: str) -> None:
        await self._subscriber.listen(keys.looking(id), lambda _: None)

    def stop_looking(self, id: str) -> None:
        self._subscriber.forget(keys.looking(id))

    async def is_looking(self, id: str) -> bool:
        """Whether the player has a page in view, on any process that is alive."""
        return bool(await self._link.call(*_LISTENERS([keys.looking(id)])))
