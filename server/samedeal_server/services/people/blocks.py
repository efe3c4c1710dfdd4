"""A player keeps another out of their rooms, tournaments and pairings."""

from samedeal_protocol.errors import Refusal
from samedeal_protocol.races import Player
from samedeal_server.race.race import Race
from samedeal_server.services.people import friends
from samedeal_server.store.store import Store


async def add(store: Store, id: str, other: str, most: int) -> None:
    if other == id:
        raise Refusal("not_allowed", "You cannot block yourself.")
    if not await store.blocks.add(id, other, store.clock.now(), most):
        raise Refusal(
            "too_many_blocks", "You can block {most} players. Unblock someone first.", most=most
        )
    await friends.remove(store, id, other)
    for each in (id, other):
        store.inboxes.announce(each, "inbox")


async def of(store: Store, id: str) -> list[Player]:
    """The players whom this player has blocked. Deleted ones are dropped."""
    ids = await store.blocks.of(id)
    accounts = await store.players.accounts(ids)
    if gone := [other for other in ids if other not in accounts]:
        await store.blocks.remove(id, *gone)
    return [accounts[other].player for other in ids if other in accounts]


async def require_welcome(store: Store, host: str | None, id: str) -> None:
    if host and await store.blocks.has(host, id):
        raise Refusal("not_allowed", "The host is not letting you in.")


async def require_rematch_wanted(store: Store, race: Race, id: str) -> None:
    """Refuse a rematch if there is one rival, and either has blocked the other."""
    rivals = [seat.id for seat in race.people if seat.id != id]
    if len(rivals) == 1 and await store.blocks.between(id, rivals[0]):
        raise Refusal("not_allowed", "There is no rematch with this player.")
