"""Tells players of their races wherever they are, through their inboxes."""

from samedeal_server.services.live.replica import Replica
from samedeal_server.store.people.inboxes import Item
from samedeal_server.store.store import Store


async def changed(store: Store, replica: Replica) -> None:
    """Have everyone concerned read their lists again, once for each revision of the race."""
    race = replica.race
    if replica.announced_revision == race.revision:
        return
    replica.announced_revision = race.revision
    for id in (*(seat.id for seat in race.people), *race.unseated):
        store.inboxes.announce(id, "unfinished")
    if race.phase != "racing":
        for id in race.origin.invitees:
            store.inboxes.announce(id, "inbox")
    if race.origin.challenged and race.phase == "lobby" and len(race.people) == 2:
        host, guest = race.people
        if guest.connected and not host.connected:
            item = Item(
                kind="challenge",
                subject=race.code,
                code=race.code,
                stage="accepted",
                player=guest.id,
            )
            await store.inboxes.post(host.id, item)
