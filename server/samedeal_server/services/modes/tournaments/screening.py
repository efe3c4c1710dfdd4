"""Keeps out of a tournament machines, banned players, and those who have left its club."""

from collections.abc import Iterable

from samedeal_server.competition.tournament import entering
from samedeal_server.competition.tournament.events import Cause, Event, Removed
from samedeal_server.competition.tournament.tournament import Tournament
from samedeal_server.pacing import in_batches
from samedeal_server.services.modes.tournaments.replica import TournamentReplica
from samedeal_server.store.store import Store


async def require_fit(store: Store, tournament: Tournament, id: str) -> None:
    if cause := await _unfitness(store, tournament, id):
        raise entering.shut_out(cause)


async def _unfitness(store: Store, tournament: Tournament, id: str) -> Cause | None:
    if tournament.options.people_only and (account := await store.players.get(id)):
        return entering.unfitness(tournament, account.machine, account.banned)
    return None


async def has_left_club(store: Store, club: str | None, id: str) -> bool:
    """Whether the player has left the club. False if the club or the player was deleted."""
    if club is None or await store.clubs.has(club, id):
        return False
    return bool(await store.clubs.get(club) and await store.players.get(id))


async def screen(store: Store, replica: TournamentReplica, ids: Iterable[str]) -> None:
    """Remove entrants who are no longer eligible. Their runs stay in their history."""
    tournament = replica.tournament
    if not (tournament.options.people_only or tournament.options.club):
        return

    async def cause_of(id: str) -> Cause | None:
        if await has_left_club(store, tournament.options.club, id):
            return "club"
        return await _unfitness(store, tournament, id)

    ids = list(ids)
    causes = await in_batches(cause_of, ids)

    def decide(now: Tournament) -> list[Event]:
        unfit = [Removed(id, cause) for id, cause in zip(ids, causes, strict=True) if cause]
        return [each for each in unfit if each.id in now.entrants and now.phase == "round"]

    await replica.change(decide)
