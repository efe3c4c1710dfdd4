"""Writes a finished race to each player's history and rankings. Safe to repeat."""

import asyncio

from samedeal_protocol.races import RatingChange, Standing
from samedeal_server.race import events
from samedeal_server.race.events import GHOST_PREFIX, Transition
from samedeal_server.race.origins import Ghost, Round
from samedeal_server.race.race import Race
from samedeal_server.race.standings import standings
from samedeal_server.services.live.replica import Replica
from samedeal_server.services.results import filing, ratings
from samedeal_server.store.results.results import Opponent, StoredResult, StoredTry
from samedeal_server.store.store import Store


async def rebase(store: Store, replica: Replica) -> None:
    """Correct the race's logged ratings if another race changed a player's while it ran."""
    race = replica.race
    rated = [seat.id for seat in race.people if seat.new_skill]
    stored = {id: await store.results.get(id, race.code) for id in rated}

    def decide(race: Race) -> list[Transition]:
        shown = {each.id: _triple(each.rating) for each in standings(race.seats.values())}
        return [
            events.Rebased(id, *result.rating)
            for id, result in stored.items()
            if result and result.rating and result.rating != shown[id]
        ]

    if rated:
        await replica.change(decide)


async def record(store: Store, race: Race) -> None:
    field = standings(race.seats.values())
    people = (standing for standing in field if race.seats[standing.id].person)
    await asyncio.gather(*(_record(store, race, standing, field) for standing in people))


async def _record(store: Store, race: Race, own: Standing, field: list[Standing]) -> None:
    rules, origin, listed, tournament = race.rules, race.origin, race.rules.listed, None
    if isinstance(origin, Round):
        tournament = origin.tournament
        listed = await store.tournament_lists.is_listed(own.id, tournament)
    result = StoredResult(
        code=race.code,
        variant=rules.variant,
        kind=origin.kind,
        at=race.closed_at,
        date=origin.day,
        place=own.place,
        progress=own.progress,
        ms=own.ms,
        aided=own.aided,
        blind=origin.is_blind and not race.deal.seed_chosen,
        rating=_triple(own.rating),
        opponents=[
            Opponent(id=each.id, place=each.place, bot=each.bot)
            for each in field
            if each is not own
        ],
        undos=own.undos,
        moves=own.moves,
        tournament=tournament,
        listed=listed,
    )
    if skill := race.seats[own.id].new_skill:
        await ratings.add_result(store, own.id, result, skill.sigma)
    else:
        await store.results.add(own.id, result)
    await filing.file_daily(store, own.id, result)
    if isinstance(origin, Ghost):
        ghost = next(standing for standing in field if standing.ghost)
        attempt = StoredTry(
            code=race.code,
            ghost_code=origin.source,
            variant=rules.variant,
            at=race.closed_at,
            player=own.id,
            progress=own.progress,
            ms=own.ms,
            beat=own.place < ghost.place,
        )
        await store.results.add_try(ghost.id.removeprefix(GHOST_PREFIX), attempt)


def _triple(change: RatingChange | None) -> tuple[int, int, bool] | None:
    return (change.before, change.after, change.provisional) if change else None
