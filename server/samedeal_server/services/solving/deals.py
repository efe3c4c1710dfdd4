"""Winnable deals: from the stock if it has one, else by a short search."""

import asyncio
import random
import secrets
from functools import partial
from typing import NamedTuple, get_args

from samedeal_protocol.races import Difficulty
from samedeal_server import first_release, solver
from samedeal_server.games import VARIANTS
from samedeal_server.services.pulse import Pulse
from samedeal_server.services.solving.pool import Solving
from samedeal_server.store.stock import Shelf
from samedeal_server.store.store import Store

_DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
_SHORT_SEEDS = 10_000_000
_RECOUNT_PULSES = 60


class Deal(NamedTuple):
    seed: int
    difficulty: Difficulty


class Deals:
    def __init__(self, store: Store, pulse: Pulse, solving: Solving, room: int) -> None:
        self._stock, self._pulse, self._solving = store.stock, pulse, solving
        self._format, self._room = store.format, room
        self._taken = asyncio.Event()

    async def pick(
        self, player: str, variant: str, difficulty: Difficulty | None = None, secret: bool = True
    ) -> Deal:
        wanted = [difficulty] if difficulty else random.sample(_DIFFICULTIES, len(_DIFFICULTIES))
        self._taken.set()
        for each in wanted:
            if (seed := await self._stock.take(Shelf(variant, secret, each))) is not None:
                return Deal(seed, each)
        with self._solving.turn_of(player):
            while (deal := await self._search(variant, secret)).difficulty not in wanted:
                await self._shelve(variant, secret, deal)
        return deal

    async def restock(self) -> None:
        """Add a deal to each shelf with room. When all are full, wait until one is taken."""
        full = True
        for variant in VARIANTS:
            if not (self._format.is_current or first_release.knows(variant)):
                continue
            for secret in (True, False):
                shelves = (Shelf(variant, secret, each) for each in _DIFFICULTIES)
                if min(await asyncio.gather(*map(self._stock.count, shelves))) < self._room:
                    full = False
                    while self._solving.slow.jobs:  # someone is waiting for those
                        await self._pulse.wait(0.1)
                    await self._shelve(variant, secret, await self._search(variant, secret))
        if full:
            await self._pulse.wait(_RECOUNT_PULSES, until=self._taken)

    async def _search(self, variant: str, secret: bool) -> Deal:
        while True:
            seed = secrets.randbits(128) if secret else 1 + secrets.randbelow(_SHORT_SEEDS - 1)
            found = await self._solving.slow.run(
                partial(solver.assess, VARIANTS[variant], seed, quick=True)
            )
            if found.winnable and found.difficulty:
                return Deal(seed, found.difficulty)

    async def _shelve(self, variant: str, secret: bool, deal: Deal) -> None:
        await self._stock.put(Shelf(variant, secret, deal.difficulty), deal.seed, self._room)
