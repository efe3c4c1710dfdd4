"""The list of races worth watching."""

from samedeal_protocol.api import Live, LiveRace, Racer
from samedeal_server.race.events import Skill
from samedeal_server.race.race import Race
from samedeal_server.store.store import Store

_SHOWN = 50


async def update(store: Store, race: Race) -> None:
    """Put a listed race on the live list while someone is playing in it, or take it off."""
    playing = any(seat.connected and seat.status == "playing" for seat in race.people)
    if race.phase == "finished" or race.first or not playing:
        await store.listings.remove(race.code)
        return
    players = [
        Racer(id=seat.id, name=seat.name, machine=seat.machine, bot=seat.bot, rating=seat.rating)
        for seat in race.seats.values()
    ]
    rules, origin = race.rules, race.origin
    listing = LiveRace(
        code=race.code,
        variant=rules.variant,
        kind=origin.kind,
        sealed=rules.sealed,
        start=race.start,
        players=players,
    )
    # More people, and stronger ones, make a better show.
    await store.listings.put(listing, sum((seat.skill or Skill()).rating for seat in race.people))


async def races(store: Store) -> Live:
    """The live list, with players' current names, and without races that have a banned player."""
    best = await store.listings.best(_SHOWN)
    racers = [racer for race in best for racer in race.players if not racer.bot]
    accounts = await store.players.accounts(racer.id for racer in racers)
    for racer in racers:
        if account := accounts.get(racer.id):
            racer.name = account.player.name
    banned = {id for id, account in accounts.items() if account.banned}
    return Live(races=[race for race in best if banned.isdisjoint(r.id for r in race.players)])
