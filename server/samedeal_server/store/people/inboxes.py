"""Each player's inbox, and the channel on which their connections hear of changes."""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias

from samedeal_protocol.base import Model
from samedeal_protocol.inbox import MAX_ITEMS, ItemKind, Stage, Verdict
from samedeal_protocol.moderation import ActionKind
from samedeal_server.store import keys
from samedeal_server.store.clock import Clock
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script
from samedeal_server.store.redis.subscriber import Listener, Subscriber

_POST, _CHANGE = Script("people/inbox_post"), Script("people/inbox_change")
_LISTENERS = Script("people/listeners")

Topic: TypeAlias = Literal["inbox", "unfinished", "friends"]  # what a connection can follow


class Item(Model):
    """What is stored of an `InboxItem`. Names, and whatever can change, are looked up later."""

    sparse = True

    kind: ItemKind
    subject: str  # a code, a player or an action: an inbox has one item of a kind about each
    code: str | None = None
    stage: Stage | None = None
    player: str | None = None
    variant: str | None = None
    outcome: Verdict | None = None
    place: int | None = None
    seats: int | None = None
    name: str | None = None
    round: int | None = None
    decision: ActionKind | None = None
    undone: bool = False

    @property
    def id(self) -> str:
        return item_id(self.kind, self.subject)


class Posted(NamedTuple):
    number: int
    at: int
    read: bool
    item: Item


def item_id(kind: ItemKind, subject: str) -> str:
    return f"{kind}:{subject}"


class InboxStore:
    def __init__(self, link: Link, subscriber: Subscriber, clock: Clock) -> None:
        self._link, self._subscriber, self._clock = link, subscriber, clock
        # Each is called with a player's id and their new item, once, in the process that posts it.
        self.on_post: list[Callable[[str, Item], None]] = []

    async def post(self, id: str, item: Item) -> None:
        """Put an item in a player's inbox. Safe to repeat.

        One that differs from the item with the same id replaces it, and is unread again.
        """
        places = [keys.player(id), keys.inbox(id)]
        if await self._link.call(
            *_POST(places, item.id, item.encode(), self._clock.now(), MAX_ITEMS)
        ):
            for hear in self.on_post:
                hear(id, item)

    async def remove(self, id: str, *items: str) -> None:
        """Remove items by their ids, if they are there."""
        if items:
            await self._link.call(*_CHANGE([keys.inbox(id)], "remove", *items))

    async def drop(self, id: str, *stale: Posted) -> None:
        """Remove items that were read earlier, unless a newer one has replaced them since."""
        await self.remove(id, *(f"{each.item.id} {each.number}" for each in stale))

    async def mark_read(self, id: str, *items: str) -> None:
        await self._link.call(*_CHANGE([keys.inbox(id)], "read", *items))

    async def has(self, id: str, item: str) -> bool:
        return bool(await self._link.call("HEXISTS", keys.inbox(id), item))

    async def of(self, id: str) -> list[Posted]:
        """The player's items, newest first."""
        rows = (row.split(b" ", 3) for row in await self._link.call("HVALS", keys.inbox(id)))
        found = (
            Posted(int(number), int(at), read == b"1", Item.model_validate_json(item))
            for read, number, at, item in rows
        )
        return sorted(found, key=lambda each: -each.number)

    def announce(self, id: str, topic: Topic) -> None:
        """Tell the player's connections to read something again, without waiting."""
        self._link.submit(("SPUBLISH", keys.inbox(id), topic), lambda _: None)

    async def listen(self, id: str, hear: Listener) -> None:
        """Call `hear` with each topic that changes, or with None if news may have been lost."""
        await self._subscriber.listen(keys.inbox(id), hear)

    def forget(self, id: str) -> None:
        self._subscriber.forget(keys.inbox(id))

    async def is_online(self, id: str) -> bool:
        """Whether any process listens for the player. So nothing is left over if one dies."""
        return bool(await self._link.call(*_LISTENERS([keys.inbox(id)])))
