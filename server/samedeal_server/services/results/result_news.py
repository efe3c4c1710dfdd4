"""Posts a finished race to those who did not see it end. Safe to repeat."""

from samedeal_protocol.inbox import Verdict
from samedeal_protocol.races import Standing
from samedeal_server.race.events import GHOST_PREFIX
from samedeal_server.race.race import Race
from samedeal_server.race.standings import standings
from samedeal_server.services.people import friends
from samedeal_server.store.people.inboxes import Item
from samedeal_server.store.store import Store


async def post(store: Store, race: Race) -> None:
    field = standings(race.seats.values())
    for own in field:
        seat, rivals = race.seats[own.id], [each for each in field if each is not own]
        if race.origin.kind == "daily":
            await friends.tell(store, own.id)
        if not (rivals or race.first) or seat.bot:
            continue
        is_duel = len(rivals) == 1 and not rivals[0].bot
        item = Item(
            kind="ghost" if seat.ghost else "result",
            subject=race.code,
            code=race.code,
            player=rivals[0].id if is_duel else None,
            variant=race.rules.variant,
            outcome=_verdict(own, rivals) if rivals else None,
            place=own.place,
            seats=len(field),
        )
        owner = own.id.removeprefix(GHOST_PREFIX)
        if seat.ghost:
            if owner != item.player and not await store.blocks.has(owner, rivals[0].id):
                await store.inboxes.post(owner, item)
        # A page that was left days ago may still be connected, so going first always gets word.
        elif seat is race.first or seat.departed or not seat.connected:
            await store.inboxes.post(owner, item)


def _verdict(own: Standing, rivals: list[Standing]) -> Verdict:
    if own.place > 1:
        return "lost"
    return "drew" if any(each.place == 1 for each in rivals) else "won"
