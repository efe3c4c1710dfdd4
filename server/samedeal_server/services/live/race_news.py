"""Tells players of their races wherever they are, through their inboxes."""

from samedeal_protocol.inbox import ItemKind
from samedeal_server.race import going_first
from samedeal_server.race.race import Race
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
    if race.first and going_first.has_free_seat(race):
        await _keep_offer(store, race, race.first.id)
    if race.phase != "racing" or race.first:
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


async def _keep_offer(store: Store, race: Race, first: str) -> None:
    """Keep a run on offer to the one it is meant for, also after they left its countdown."""
    kind: ItemKind = "challenge" if race.origin.challenged else "rematch"
    item = Item(kind=kind, subject=race.code, code=race.code, stage="offered", player=first)
    for id in race.origin.invitees:
        if id != first and id not in race.barred and not await store.blocks.between(id, first):
            await store.inboxes.post(id, item)
