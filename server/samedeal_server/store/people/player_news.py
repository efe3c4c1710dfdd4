"""One channel on which every process hears which players have changed."""

from collections.abc import Callable

from samedeal_server.store import keys
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.subscriber import Subscriber


class PlayerNews:
    def __init__(self, link: Link, subscriber: Subscriber) -> None:
        self._link, self._subscriber = link, subscriber

    async def announce(self, id: str) -> None:
        """Call this after any change to a player that their open connections must follow."""
        await self._link.call("SPUBLISH", keys.PLAYER_NEWS, id)

    async def announce_everyone(self) -> None:
        """Every process looks at all its players again, as it does when news may have been lost."""
        await self.announce("")

    async def listen(self, hear: Callable[[str | None], None]) -> None:
        """`hear` is given None when news may have been lost."""
        await self._subscriber.listen(
            keys.PLAYER_NEWS, lambda id: hear(id.decode() if id else None)
        )
