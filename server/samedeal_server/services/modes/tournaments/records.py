"""The tournaments on a player's profile. A finished one is read without opening its log."""

from functools import partial

from samedeal_protocol.tournaments import TournamentRecord
from samedeal_server.competition.tournament.tournament import Tournament
from samedeal_server.pacing import in_batches
from samedeal_server.services.modes.tournaments.replicas import TournamentReplicas
from samedeal_server.store.people.inboxes import item_id
from samedeal_server.store.store import Store
from samedeal_server.store.tournaments.lists import StoredRecord


async def note(store: Store, tournament: Tournament, id: str) -> None:
    """Add the tournament to a player's list. Done before entering, for export and deletion."""
    await store.tournament_lists.record(id, _record(tournament, id))


async def write(store: Store, tournament: Tournament, id: str) -> None:
    if _concerns(tournament, id):
        await note(store, tournament, id)
    else:
        await store.tournament_lists.unrecord(id, tournament.code)
    if tournament.phase == "finished" or id not in tournament.entrants:
        await store.inboxes.remove(id, item_id("tournament", tournament.code))
    store.inboxes.announce(id, "unfinished")


async def write_all(store: Store, tournament: Tournament) -> None:
    ids = {*tournament.entrants, *tournament.removed, *tournament.withdrawals, tournament.host}
    await in_batches(partial(write, store, tournament), filter(None, ids))


async def of(
    store: Store, replicas: TournamentReplicas, id: str, private: bool
) -> list[TournamentRecord]:
    """The player's tournaments, newest first. Unlisted ones are included only if `private`."""
    found: list[TournamentRecord] = []
    for record in await store.tournament_lists.records(id):
        if not (private or record.listed):
            continue
        if record.phase != "finished":
            replica = await replicas.peek(record.code)
            tournament = replica.tournament
            if not (replica.exists and _concerns(tournament, id)):
                continue
            record = _record(tournament, id)
        found.append(record)
    return sorted(found, key=lambda record: (-record.at, record.code))


def _concerns(tournament: Tournament, id: str) -> bool:
    return not tournament.is_cancelled and (id in tournament.entrants or id == tournament.host)


def _record(tournament: Tournament, id: str) -> StoredRecord:
    entrant, finished = tournament.entrants.get(id), tournament.phase == "finished"
    return StoredRecord(
        code=tournament.code,
        name=tournament.name,
        at=tournament.started_at or tournament.made_at,
        phase=tournament.phase,
        format=tournament.options.format,
        total=len(tournament.entrants),
        hosted=id == tournament.host,
        place=tournament.standings.places.get(id) if finished else None,
        points=entrant.points if entrant else 0,
        runs=_runs(tournament, id) if finished else None,
        listed=tournament.options.listed,
    )


def _runs(tournament: Tournament, id: str) -> dict[str, tuple[int, int]]:
    """The player's place and the field's size, by race. A run with no progress comes last."""
    runs = {}
    for field in tournament.fields:
        if score := field.scores.get(id):
            place = field.places.get(id, len(field) + 1)
            runs[score.code] = place, max(len(field), place)
    return runs
