"""Carries a finished race to each player's history and rankings. Twice does no harm."""

import asyncio

from samedeal_protocol.races import Standing
from samedeal_server.race.events import GHOST_PREFIX
from samedeal_server.race.race import Race
from samedeal_server.race.standings import standings
from samedeal_server.services.rankings import ratings
from samedeal_server.store.results import Opponent, StoredResult, StoredTry
from samedeal_server.store.store import Store


async def record(store: Store, race: Race) -> None:
    field = standings(race.seats.values())
    people = (standing for standing in field if race.seats[standing.id].person)
    await asyncio.gather(*(_record(store, race, standing, field) for standing in people))


async def _record(store: Store, race: Race, own: Standing, field: list[Standing]) -> None:
    terms, rating = race.terms, own.rating
    result = StoredResult(
        code=race.code,
        variant=terms.variant,
        kind=terms.kind,
        at=race.closed_at,
        date=terms.date,
        place=own.place,
        progress=own.progress,
        ms=own.ms,
        aided=own.aided,
        blind=not terms.seed_chosen and terms.kind not in ("practice", "ghost"),
        rating=(rating.before, rating.after, rating.provisional) if rating else None,
        opponents=[
            Opponent(id=each.id, place=each.place, bot=each.bot)
            for each in field
            if each is not own
        ],
    )
    await store.results.add(own.id, result, race.seats[own.id].new_skill)
    if rating:
        await ratings.sync_ladder(store, own.id, terms.variant)
    if (day := result.ranked_day) and await store.players.is_ranked(own.id):
        await store.rankings.enter(terms.variant, day, own.id, (own.progress, own.ms))
        if not await store.players.is_ranked(own.id):  # banned or deleted just then
            await store.rankings.enter(terms.variant, day, own.id, None)
    if terms.ghost_of:
        ghost = next(standing for standing in field if standing.ghost)
        attempt = StoredTry(
            code=race.code,
            ghost_code=terms.ghost_of,
            variant=terms.variant,
            at=race.closed_at,
            player=own.id,
            progress=own.progress,
            ms=own.ms,
            beat=own.place < ghost.place,
        )
        await store.results.add_try(ghost.id.removeprefix(GHOST_PREFIX), attempt)
