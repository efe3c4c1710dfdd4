"""A rating for each player in each game, and the ladder of them."""

import asyncio

from samedeal_protocol.api import Ladder, Rung
from samedeal_server.race.events import Rated, Skill, Transition
from samedeal_server.race.race import Race
from samedeal_server.race.standings import standings
from samedeal_server.store.store import Store

_LUCK = 200.0  # the gap in rating at which the better player wins about three races in four
_DRIFT = 10.0  # added to the uncertainty at each race, so that a rating never sets hard


def rate(race: Race) -> list[Transition]:
    """New ratings go into the log, so that they never depend on who works them out, or when."""
    before = {
        seat.id: seat.skill for seat in race.seats.values() if seat.skill and not seat.new_skill
    }
    if not before:
        return []
    from openskill.models import PlackettLuce  # late: many servers never rate a race

    model = PlackettLuce(beta=_LUCK, tau=_DRIFT)
    places = {standing.id: standing.place for standing in standings(race.seats.values())}
    teams = [[model.rating(mu=skill.rating, sigma=skill.sigma)] for skill in before.values()]
    rated = model.rate(teams, ranks=[places[id] for id in before])
    return [
        Rated(id, Skill(round(new.mu), round(new.sigma, 1), old.games + 1))
        for (id, old), [new] in zip(before.items(), rated, strict=True)
    ]


async def sync_ladder(store: Store, id: str, variant: str) -> None:
    """Copy a player's rating to the ladder, and again if it changed meanwhile."""
    rating = await _on_ladder(store, id, variant)
    while True:
        await store.rankings.set_rung(variant, id, rating)
        written, rating = rating, await _on_ladder(store, id, variant)
        if rating == written:
            return


async def ladder(store: Store, variant: str, offset: int, limit: int) -> Ladder:
    page = await store.rankings.ladder(variant, offset, limit)
    names = await store.players.names(row.id for row in page.rows)
    skills = await asyncio.gather(*(store.players.skill(row.id, variant) for row in page.rows))
    rungs = [
        Rung(id=row.id, name=names[row.id], place=row.place, rating=skill.shown)
        for row, skill in zip(page.rows, skills, strict=True)
    ]
    return Ladder(variant=variant, total=page.total, offset=offset, entries=rungs)


async def _on_ladder(store: Store, id: str, variant: str) -> int | None:
    skill = await store.players.skill(id, variant)
    return skill.rating if skill.games and await store.players.is_ranked(id) else None
