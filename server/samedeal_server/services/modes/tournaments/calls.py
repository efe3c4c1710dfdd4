"""Calls a tournament's entrants through their inboxes, before it starts and for each round."""

from samedeal_server.competition.tournament.tournament import Tournament
from samedeal_server.pacing import in_batches
from samedeal_server.services.modes.tournaments.replicas import TournamentReplicas
from samedeal_server.store.people.inboxes import Item, item_id
from samedeal_server.store.store import Store
from samedeal_server.store.timers import Timer

SOON_MS = 5 * 60 * 1000


def first_call(code: str) -> Timer:
    return Timer(f"{code}/soon", "call_entrants")


async def expect(store: Store, tournament: Tournament) -> None:
    """Set the timer for the call that comes shortly before the start, if that is yet to come."""
    starts_at = tournament.options.starts_at
    if starts_at and not tournament.round and starts_at - SOON_MS > store.clock.now():
        await store.timers.ensure(first_call(tournament.code), starts_at - SOON_MS)


def call_for(tournament: Tournament, id: str, now: int) -> Item | None:
    """The item that the player should have for the tournament as it is now, if any."""
    code, round = tournament.code, tournament.round
    if tournament.phase == "finished" or id not in tournament.entrants:
        return None
    if round and tournament.plays(id, round + (tournament.phase == "break")):
        return Item(kind="tournament", subject=code, code=code, stage="begun", round=round)
    if not round and tournament.next_at and now >= tournament.next_at - SOON_MS:
        return Item(kind="tournament", subject=code, code=code, stage="soon")
    return None


async def call(store: Store, tournament: Tournament) -> None:
    """Bring everyone's inbox and list of tournaments up to date. Safe to repeat."""

    async def update(id: str) -> None:
        if item := call_for(tournament, id, store.clock.now()):
            await store.inboxes.post(id, item)
        else:
            await store.inboxes.remove(id, item_id("tournament", tournament.code))
        store.inboxes.announce(id, "unfinished")

    if tournament.phase != "waiting":
        await store.timers.remove(*first_call(tournament.code))
    ids = {*tournament.entrants, *tournament.removed, tournament.host}
    await in_batches(update, filter(None, ids))


async def resume(store: Store, replicas: TournamentReplicas, code: str) -> None:
    if (replica := await replicas.peek(code)).exists:
        await call(store, replica.tournament)
