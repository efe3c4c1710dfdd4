"""The best recent public races, which are replayed when nothing is live."""

from functools import partial
from typing import NamedTuple

from samedeal_server.games import VARIANTS
from samedeal_server.race.race import Race
from samedeal_server.runtime.cache import Cache
from samedeal_server.runtime.tasks import Tasks
from samedeal_server.services.live.replicas import Replicas
from samedeal_server.services.parsing import DAY_MS
from samedeal_server.store.store import Store

_SHOWN = 5
_KEPT_SECONDS, _MOST_KEPT = 60, 40


class _Highlight(NamedTuple):
    replay: str | None  # its replay code, if it can be shown
    people: list[str]


async def note(store: Store, race: Race) -> None:
    """Rank a listed race that has closed: newest first, with a head start for a good one."""
    best = max((seat.best for seat in race.people), default=0)
    if race.rules.listed and best and len(race.seats) > 1:
        # A cleared board is worth a day, and so is a race between people.
        merit = DAY_MS * best // VARIANTS[race.rules.variant].goal + DAY_MS * (len(race.people) > 1)
        await store.listings.add_highlight(race.code, race.closed_at + merit)


class Highlights:
    def __init__(self, store: Store, tasks: Tasks, replicas: Replicas) -> None:
        self._store, self._replicas = store, replicas
        # Loading a race plays all its moves.
        self._read: Cache[_Highlight] = Cache(tasks, _KEPT_SECONDS, _MOST_KEPT, lambda _: 1)

    async def replays(self) -> list[str]:
        """Their replay codes, best first, without races that have a banned or deleted player."""
        found: list[str] = []
        for code in await self._store.listings.highlights():
            replay, people = await self._read.get(code, partial(self._load, code))
            accounts = await self._store.players.accounts(people)
            if replay and all(id in accounts and not accounts[id].banned for id in people):
                found.append(replay)
            if len(found) == _SHOWN:
                break
        return found

    async def _load(self, code: str) -> _Highlight:
        async with self._replicas.peek(code) as replica:
            if replica:
                await replica.unseal()
            race = replica and replica.race
            # Once a race has expired, its code may go to a private one.
            is_public = race and race.rules.listed and race.phase == "finished"
            if not race or not is_public or race.is_secret(self._store.clock.now()):
                return _Highlight(None, [])
            replay = await self._store.replay_codes.of(code, race.origin.kind)
            return _Highlight(replay, [seat.id for seat in race.people])
