"""Keeps a tournament on the lists where it belongs: the public one, and its club's."""

from samedeal_server.competition.tournament import lifecycle
from samedeal_server.competition.tournament.tournament import Tournament
from samedeal_server.store.store import Store


async def announced(store: Store, tournament: Tournament) -> None:
    """Add a new tournament to its lists, ordered by when it is due."""
    for club in _lists(tournament):
        await store.tournament_lists.add(club, tournament.code, lifecycle.due(tournament))


async def started(store: Store, tournament: Tournament) -> None:
    for club in _lists(tournament):
        await store.tournament_lists.move(club, tournament.code, tournament.started_at)


async def finished(store: Store, tournament: Tournament) -> None:
    """Take a tournament off the public list and the schedule. Its club keeps it, if played."""
    for club in _lists(tournament):
        if club is None or tournament.is_cancelled:
            await store.tournament_lists.remove(club, tournament.code)
    if tournament.host is None and (at := tournament.options.starts_at):
        await store.tournament_lists.unschedule(at, tournament.code)


def _lists(tournament: Tournament) -> list[str | None]:
    options = tournament.options
    return [*([None] if options.listed else []), *([options.club] if options.club else [])]
