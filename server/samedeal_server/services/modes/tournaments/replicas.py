"""The tournaments that this process knows: those in use, and those read lately."""

from weakref import WeakValueDictionary

from samedeal_server.services.modes.tournaments.replica import TournamentReplica
from samedeal_server.store.store import Store

_MOST_KEPT = 100
_MOST_ROWS = 200_000  # a row is an entrant in a round; the latest tournament is always kept


class TournamentReplicas:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._known: WeakValueDictionary[str, TournamentReplica] = WeakValueDictionary()
        self._kept: dict[str, TournamentReplica] = {}  # the longest unused first

    @property
    def attended(self) -> int:
        return sum(replica.listener is not None for replica in self._known.values())

    async def find(self, code: str) -> TournamentReplica:
        """The tournament as it is now, or a refusal."""
        replica = await self.peek(code)
        replica.require()
        return replica

    async def peek(self, code: str) -> TournamentReplica:
        replica = self._known.setdefault(code, TournamentReplica(code, self._store))
        await replica.catch_up()
        await replica.log_outages()
        is_new = self._kept.pop(code, None) is None
        if replica.exists:
            self._kept[code] = replica
        while is_new and len(self._kept) > 1 and self._is_over_full():
            del self._kept[next(iter(self._kept))]
        return replica

    def _is_over_full(self) -> bool:
        kept = [replica.tournament for replica in self._kept.values()]
        rows = sum(len(each.entrants) * (each.round + 1) for each in kept)
        return len(kept) > _MOST_KEPT or rows > _MOST_ROWS
