"""Bans, which keep a player out of all that is public, and strikes, which remove one result."""

from samedeal_server.competition.tournament import entering
from samedeal_server.competition.tournament.events import Event, Removed
from samedeal_server.competition.tournament.tournament import Tournament
from samedeal_server.services.modes.tournaments import records
from samedeal_server.services.modes.tournaments.replicas import TournamentReplicas
from samedeal_server.services.people import friends
from samedeal_server.services.results import filing, ratings
from samedeal_server.store.store import Store


async def set_banned(store: Store, id: str, banned: bool) -> None:
    await store.players.set_banned(id, banned)
    await filing.file_all(store, id)
    if banned:
        await friends.remove_all(store, id)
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


async def set_struck(store: Store, id: str, code: str, struck: bool) -> None:
    """Strike a result, or restore it. Safe to repeat after a crash."""
    result = await store.results.get(id, code) or await store.results.struck(id, code)
    if result is None:
        return
    if struck:
        if day := result.ranked_day:
            await store.rankings.enter(result.variant, day, id, None)
        await store.results.strike(id, result)
    else:
        await store.results.unstrike(id, result)
        await filing.file_daily(store, id, result)
    await ratings.sync_ladder(store, id, result.variant)
