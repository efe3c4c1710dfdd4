"""A finished race's replay and frames as JSON, built once: a long one in another process."""

import asyncio
from collections.abc import AsyncIterator, Callable
from copy import copy
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from samedeal_protocol.base import Model
from samedeal_protocol.errors import Refusal
from samedeal_server.gateway.http.body import Body
from samedeal_server.race.race import Race
from samedeal_server.race.replay import replay_of
from samedeal_server.race.seat import TimedMove
from samedeal_server.race.standings import standings
from samedeal_server.runtime.cache import Cache
from samedeal_server.services.live.replays import shareable
from samedeal_server.services.live.replicas import is_long
from samedeal_server.services.services import Services
from samedeal_server.services.solving.turns import Claim
from samedeal_server.store.results.results import StoredResult

View: TypeAlias = Callable[[Race], Model]
_Moves: TypeAlias = dict[str, list[tuple[object, ...]]]

_KEPT_SECONDS = 300
_SHORT_KEPT_SECONDS = 5  # enough for a crowd, and a short one is quick to build again
_KEPT_BYTES = 64 << 20


class ReplayFiles:
    def __init__(self, services: Services) -> None:
        self._solving, self._replays = services.solving, services.replays
        self._store, self._exporting = services.store, asyncio.Lock()
        self._long: Cache[Body] = Cache(services.tasks, _KEPT_SECONDS, _KEPT_BYTES, Body.size)
        self._short: Cache[Body] = Cache(
            services.tasks, _SHORT_KEPT_SECONDS, _KEPT_BYTES, Body.size
        )

    async def of(self, code: str, view: View, address: str, token: str) -> Body:
        race = await self._replays.race(code, address, token)
        # Names and marks may change after the close.
        key = view, race.code, race.seq, *(each.encode() for each in standings(race.seats.values()))
        cache = self._long if is_long(race) else self._short
        return await cache.get(key, partial(self._build, race, view, address))

    async def lines(
        self, results: AsyncIterator[StoredResult], address: str
    ) -> AsyncIterator[bytes]:
        """The replay of each result that is not sealed. Only one is held at a time."""
        async for result in results:
            try:
                async with self._exporting:  # so that any number of exports cost moves one's share
                    race = await self._replays.race(result.code, address)
                    replay = await self._build(race, replay_of, "exports")
            except Refusal as refusal:
                if refusal.code not in ("sealed", "unknown_code"):
                    raise
            else:
                yield replay.data + b"\n"

    async def _build(self, race: Race, view: View, address: str) -> Body:
        race = await shareable(self._store, race)
        if not is_long(race):
            return Body.of(view(race))
        with self._solving.turn_of(address):
            job = partial(_built, view, *_packed(race))
            return await self._solving.slow.run(job, Claim("replays"))


def _packed(race: Race) -> tuple[Race, _Moves]:
    """For another process. Undo stacks are too deep to send, and named tuples slow."""
    light = copy(race)
    light.seats = {
        id: replace(seat, run=seat.run._replace(past=None, future=None), moves=[])
        for id, seat in race.seats.items()
    }
    return light, {id: [*map(tuple, seat.moves)] for id, seat in race.seats.items()}


def _built(view: View, race: Race, moves: _Moves) -> Body:
    for id, seat in race.seats.items():
        seat.moves = [*map(TimedMove._make, moves[id])]
    return Body.of(view(race))
