"""The part of the client that reads the inbox and looks after friends."""

from collections.abc import Sequence

from samedeal_client.listening_client import ListeningClient
from samedeal_protocol import requests
from samedeal_protocol.inbox import Challengers, Friends, Inbox, Relation


class InboxRequests(ListeningClient):
    """`player` is a player's id. To accept a challenge or a rematch, `join` its item's code."""

    @property
    def inbox(self) -> Inbox | None:
        """The inbox, which is kept up to date once it is open."""
        return self._state.inbox

    async def open_inbox(self) -> Inbox:
        """Fetch the inbox, and keep `inbox` up to date. Friends then see the player as online."""
        inbox = await self._ask(requests.OpenInbox(), Inbox)
        self._state.is_inbox_open = True
        return inbox

    async def mark_read(self, ids: Sequence[str] | None = None) -> Inbox:
        """Mark those items as read, or all of them."""
        return await self._ask(requests.MarkRead(ids=None if ids is None else [*ids]), Inbox)

    async def decline(self, code: str) -> Inbox:
        """Say no to a challenge or a rematch."""
        return await self._ask(requests.Decline(code=code), Inbox)

    async def allow_challenges(self, challengers: Challengers) -> None:
        await self._ask(requests.AllowChallenges(challengers=challengers), Friends)

    async def friends(self) -> Friends:
        return await self._ask(requests.ListFriends(), Friends)

    async def add_friend(self, player: str) -> Relation:
        """Ask a player whom you have met, or say yes to one who asked."""
        return await self._ask(requests.AddFriend(player=player), Relation)

    async def remove_friend(self, player: str) -> Relation:
        """End a friendship, take a request back, or decline one."""
        return await self._ask(requests.RemoveFriend(player=player), Relation)

    async def relation(self, player: str) -> Relation:
        return await self._ask(requests.ShowRelation(player=player), Relation)
