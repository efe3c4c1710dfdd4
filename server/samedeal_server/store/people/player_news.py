"""One channel on which every process hears which players have changed."""

from collections.abc import Callable

from samedeal_server.store import keys
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.subscriber import Subscriber


class PlayerNews:
    def __init__(self, link: Link, subscriber: Subscriber) -> None:
        self._link, self._subscriber = link, subscriber

    async def announce(self, id: str) -> None:
        """Tell every process that a player has changed, so that their connections follow."""
        await self._link.call("SPUBLISH", keys.PLAYER_NEWS, id)

    async def announce_everyone(self) -> None:
        """Make every process check all its connected players again."""
        await self.announce("")

    async def listen(self, hear: Callable[[str | None], None]) -> None:
        """Call `hear` with each changed player's id, or with None if news may have been lost."""
        await self._subscriber.listen(
            keys.PLAYER_NEWS, lambda id: hear(id.decode() if id else None)
        )
