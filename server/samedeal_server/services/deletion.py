"""Deletes a player. A deletion that has begun always finishes, even across a crash."""

from samedeal_server.services.live.unfinished import Unfinished
from samedeal_server.services.modes.tournaments.tournaments import Tournaments
from samedeal_server.services.people import clubs
from samedeal_server.services.results import filing
from samedeal_server.store.store import Store


class Deletion:
    def __init__(self, store: Store, unfinished: Unfinished, tournaments: Tournaments) -> None:
        self._store, self._unfinished, self._tournaments = store, unfinished, tournaments

    async def delete(self, id: str, seated_in: str | None = None) -> None:
        """Run every step, each of which can be done twice. Races stay for the others who ran
        them, with no name on this player's seat."""
        store = self._store
        await self._unfinished.abandon(id, seated_in)
        await self._tournaments.withdraw_everywhere(id)
        await store.players.set_banned(id, True)  # so that a race closing just now adds no entry
        await filing.file_all(store, id)
        for result in (*await store.results.of(id), *await store.results.all_struck(id)):
            if day := result.ranked_day:
                await store.dailies.forget_attempt(result.variant, day, id)
        await clubs.leave_all(store, id)
        await store.fair_play.dequeue_all(id)
        await store.reports.forget(id)
        await store.actions.forget(id)
        await store.players.delete(id)
        await store.player_news.announce(id)
