"""Keeps machines out of a tournament for people, and the banned out of a public one."""

from collections.abc import Iterable

from samedeal_server.competition.tournament import entering
from samedeal_server.competition.tournament.events import Cause, Event, Removed
from samedeal_server.competition.tournament.tournament import Tournament
from samedeal_server.services.modes.tournaments.races import in_batches
from samedeal_server.services.modes.tournaments.replica import TournamentReplica
from samedeal_server.store.store import Store


async def unfitness(store: Store, tournament: Tournament, id: str) -> Cause | None:
    if tournament.options.people_only and (account := await store.players.get(id)):
        return entering.unfitness(tournament, account.machine, account.banned)
    return None


async def screen(store: Store, replica: TournamentReplica, ids: Iterable[str]) -> None:
    """Remove those who have become unfit since they entered. Their runs stay in their history."""
    tournament = replica.tournament
    if not tournament.options.people_only:
        return
    ids = list(ids)
    causes = await in_batches(lambda id: unfitness(store, tournament, id), ids)

    def decide(now: Tournament) -> list[Event]:
        unfit = [Removed(id, cause) for id, cause in zip(ids, causes, strict=True) if cause]
        return [each for each in unfit if each.id in now.entrants and now.phase == "round"]

    await replica.change(decide)
