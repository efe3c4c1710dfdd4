"""A banned player is kept out of everything public, and can still play alone or with friends."""

from samedeal_server.competition.tournament import entering
from samedeal_server.competition.tournament.events import Event, Removed
from samedeal_server.competition.tournament.tournament import Tournament
from samedeal_server.services.modes.tournaments import records
from samedeal_server.services.modes.tournaments.replicas import TournamentReplicas
from samedeal_server.services.results import filing
from samedeal_server.store.store import Store


async def set_banned(store: Store, id: str, banned: bool) -> None:
    await store.players.set_banned(id, banned)
    await filing.file_all(store, id)
    if banned:
        await _leave_public_tournaments(store, id)


async def _leave_public_tournaments(store: Store, id: str) -> None:
    def leave(tournament: Tournament) -> list[Event]:
        is_in = tournament.phase != "finished" and id in tournament.entrants
        return entering.withdraw(tournament, id) or ([Removed(id, "banned")] if is_in else [])

    replicas = TournamentReplicas(store)
    for record in await records.of(store, replicas, id, private=False):
        if record.phase != "finished":  # listed tournaments only
            replica = await replicas.peek(record.code)
            if replica.exists and await replica.change(leave):
                await records.write(store, replica.tournament, id)
