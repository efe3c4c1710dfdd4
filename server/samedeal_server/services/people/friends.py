"""Making and ending friendships. One who is blocked can ask, but is never heard or answered."""

import asyncio

from samedeal_protocol.errors import Refusal
from samedeal_protocol.inbox import Friendship, Stage
from samedeal_server.store.people.inboxes import Item, item_id
from samedeal_server.store.store import Store


async def between(store: Store, id: str, other: str) -> Friendship:
    mine, theirs = await asyncio.gather(store.friends.has(id, other), store.friends.has(other, id))
    if mine:
        return "friends" if theirs else "asked"
    is_asking = theirs and await store.inboxes.has(id, item_id("friend", other))
    return "asking" if is_asking else "none"


async def add(store: Store, id: str, other: str, most: int) -> None:
    """Ask `other`, or say yes if they have asked."""
    if not await store.friends.add(id, other, store.clock.now(), most):
        raise Refusal(
            "too_many_friends",
            "You can have {most} friends, counting those whom you have asked.",
            most=most,
        )
    if not await store.blocks.has(other, id) and await store.players.is_ranked(other):
        is_answer = await store.friends.has(other, id)
        stage: Stage = "accepted" if is_answer else "offered"
        await store.inboxes.post(other, Item(kind="friend", subject=id, stage=stage, player=id))
    await store.inboxes.remove(id, item_id("friend", other))
    _announce(store, id, other)


async def remove(store: Store, id: str, other: str) -> None:
    """End a friendship, or take a request back. One that is declined just stays unanswered."""
    if await store.friends.has(id, other):
        await store.friends.remove(other, id)
        await store.friends.remove(id, other)
    await store.inboxes.remove(id, item_id("friend", other))
    await store.inboxes.remove(other, item_id("friend", id))
    _announce(store, id, other)


async def remove_all(store: Store, id: str) -> None:
    """End the friendships, requests and challenges of a player who is banned or deleted."""
    for other in await store.friends.of(id):
        await remove(store, id, other)
    for code, other in (await store.challenges.of(id)).items():
        await store.inboxes.remove(other, item_id("challenge", code))


async def tell(store: Store, id: str) -> None:
    """Have the player's friends read their lists again."""
    _announce(store, *await store.friends.of(id))


def _announce(store: Store, *ids: str) -> None:
    for id in ids:
        store.inboxes.announce(id, "friends")
