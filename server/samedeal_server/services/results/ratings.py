"""A rating for each player in each game, and the ladder of them."""

import asyncio

from samedeal_protocol.api import Ladder, LadderEntry
from samedeal_protocol.races import PlayerField
from samedeal_server.race.events import Rated, Reassessed, Skill, Transition
from samedeal_server.race.race import Race
from samedeal_server.race.standings import standings
from samedeal_server.services.live.replica import Replica
from samedeal_server.store.results.rankings import Row
from samedeal_server.store.results.results import StoredResult
from samedeal_server.store.store import Store

_LUCK = 200.0  # the gap in rating at which the better player wins about two races in three
_DRIFT = 10.0  # added to the uncertainty at each race, so that a rating can always move


async def reassess(store: Store, replica: Replica) -> None:
    """If someone went first in a rated race, log both players' ratings as they are now."""
    race = replica.race
    if not (race.taker and race.origin.is_rated):
        return
    ids = await store.players.accounts(race.seats)  # a deleted player keeps the logged rating
    skills = {id: await store.players.skill(id, race.rules.variant) for id in ids}

    def decide(race: Race) -> list[Transition]:
        if any(seat.new_skill for seat in race.seats.values()):
            return []
        return [Reassessed(id, now) for id, now in skills.items() if now != race.seats[id].skill]

    await replica.change(decide)


def rate(race: Race) -> list[Transition]:
    """Transitions with the race's new ratings. Once logged, every process sees the same."""
    before = {seat.id: seat.skill for seat in race.seats.values() if seat.skill}
    if len(before) < 2 or any(seat.new_skill for seat in race.seats.values()):
        return []
    if not any(seat.best for seat in race.seats.values()):
        return []
    from openskill.models import PlackettLuce  # late: many servers never rate a race

    model = PlackettLuce(beta=_LUCK, tau=_DRIFT)
    places = {standing.id: standing.place for standing in standings(race.seats.values())}
    teams = [[model.rating(mu=skill.rating, sigma=skill.sigma)] for skill in before.values()]
    rated = model.rate(teams, ranks=[places[id] for id in before])
    machines = {seat.id for seat in race.seats.values() if seat.machine}
    return [
        Rated(id, Skill(round(new.mu), round(new.sigma, 1), old.games + 1))
        for (id, old), [new] in zip(before.items(), rated, strict=True)
        if id in machines or not machines  # a race with a machine does not count for a person
    ]


async def add_result(store: Store, id: str, result: StoredResult, sigma: float) -> None:
    """Store a result, and apply its rating change to the player's current rating."""
    while True:
        old = await store.players.skill(id, result.variant)
        new = Skill(
            old.rating + result.rating_change, min(sigma, old.sigma + _DRIFT), old.games + 1
        )
        # Never dated before the change that it follows, so that history and chart keep the order.
        at = max(result.at, await store.players.rated_at(id) + 1)
        rating = old.rating, new.rating, new.shown.provisional
        moved = result.model_copy(update={"at": at, "rating": rating})
        if await store.results.add_rated(id, moved, old, new.sigma):
            break
    await sync_ladder(store, id, result.variant)


async def sync_ladder(store: Store, id: str, variant: str) -> None:
    """Copy a player's rating to the ladder, and again if it changed meanwhile.

    A copy may reach the store late, from a process that has died since. So it replaces only the
    row that was there before the rating was read.
    """
    while True:
        entry = await store.rankings.ladder_score(variant, id)
        rating = await _on_ladder(store, id, variant)
        is_set = await store.rankings.set_ladder_entry(variant, id, *rating, replacing=entry)
        if is_set and rating == await _on_ladder(store, id, variant):
            return


async def ladder(
    store: Store,
    variant: str,
    offset: int,
    limit: int,
    around: str = "",
    field: PlayerField = "all",
) -> Ladder:
    page = await store.rankings.ladder(variant, offset, limit, around, field)
    entries, near = await asyncio.gather(
        _entries(store, variant, page.rows), _entries(store, variant, page.around)
    )
    return Ladder(
        variant=variant,
        total=page.total,
        offset=offset,
        entries=entries,
        around=near or None,
        field=field,
    )


async def _entries(store: Store, variant: str, rows: list[Row]) -> list[LadderEntry]:
    players = await store.players.shown(row.id for row in rows)
    skills = await asyncio.gather(*(store.players.skill(row.id, variant) for row in rows))
    return [
        LadderEntry(**dict(players[row.id]), place=row.place, rating=skill.shown)
        for row, skill in zip(rows, skills, strict=True)
    ]


async def _on_ladder(store: Store, id: str, variant: str) -> tuple[Skill | None, bool]:
    skill = await store.players.skill(id, variant)
    account = await store.players.get(id) if skill.games else None
    return (skill, account.machine) if account and not account.banned else (None, False)
