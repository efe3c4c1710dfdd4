"""Winnable deals: from the stock if it has one, else from a search that all who wait share.

The stock is filled by demand. Each deal that is asked for earns its game a few spare searches.
"""

import asyncio
import random
import secrets
from collections import Counter
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple, get_args

from samedeal_protocol.races import Difficulty
from samedeal_server import solver
from samedeal_server.games import VARIANTS
from samedeal_server.race.events import Deal
from samedeal_server.runtime.tasks import Tasks
from samedeal_server.services.solving.pool import Solving
from samedeal_server.services.solving.turns import Claim, Urgency, abandoned
from samedeal_server.store.races.stock import Shelf, StockStore

_DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
_SHORT_SEEDS = 10_000_000
_SPARE_SEARCHES = 6  # earned by each request
_MOST_SPARE_SEARCHES = 60
_CROWD = 5  # with fewer waiting than this, each gets a deal of their own


class _Kind(NamedTuple):
    variant: str
    secret: bool


@dataclass(eq=False)
class _Order:
    player: str | None
    wanted: list[Difficulty]
    may_share: bool
    deal: asyncio.Future[Deal] = field(default_factory=asyncio.Future)


class Deals:
    def __init__(self, stock: StockStore, tasks: Tasks, solving: Solving, room: int) -> None:
        self._stock, self._tasks, self._solving, self._room = stock, tasks, solving, room
        self._orders: dict[_Kind, list[_Order]] = {}  # a kind is here while it is searched for
        self._spare: Counter[_Kind] = Counter()
        self._demand = asyncio.Event()

    async def pick(
        self,
        player: str | None,
        variant: str,
        difficulty: Difficulty | None = None,
        secret: bool = True,
        may_share: bool = False,
    ) -> Deal:
        """A winnable deal. With no `player` it is for a race that is due, and goes first."""
        wanted = [difficulty] if difficulty else random.sample(_DIFFICULTIES, len(_DIFFICULTIES))
        try:
            for each in wanted:
                if (seed := await self._stock.take(Shelf(variant, secret, each))) is not None:
                    return Deal(seed, each)
            order = _Order(player, wanted, may_share)
            if player is None:
                return await self._place(_Kind(variant, secret), order)
            with self._solving.turn_of(player):
                return await self._place(_Kind(variant, secret), order)
        finally:
            self.expect(variant, secret)

    def expect(self, variant: str, secret: bool = True) -> None:
        """Add to the demand for this kind of deal, so that the stock is refilled."""
        kind = _Kind(variant, secret)
        self._spare[kind] = min(self._spare[kind] + _SPARE_SEARCHES, _MOST_SPARE_SEARCHES)
        self._demand.set()

    async def restock(self) -> None:
        """Wait for demand, and then make one spare search for each kind of deal that has some."""
        await self._demand.wait()
        for kind in [*self._spare]:
            counts = [await self._stock.count(Shelf(*kind, each)) for each in _DIFFICULTIES]
            if min(counts) >= self._room or not self._spare[kind]:
                del self._spare[kind]
                continue
            self._spare[kind] -= 1
            if deal := await self._search(kind, Urgency.SPARE):
                await self._hand_out(kind, deal)
        if not self._spare:
            self._demand.clear()

    def _place(self, kind: _Kind, order: _Order) -> asyncio.Future[Deal]:
        if kind not in self._orders:
            self._tasks.spawn(self._serve(kind))
        self._orders.setdefault(kind, []).append(order)
        return order.deal

    async def _serve(self, kind: _Kind) -> None:
        try:
            while orders := self._open_orders(kind):
                urgency = Urgency.ASKED if orders[0].player else Urgency.RACE
                if deal := await self._search(kind, urgency):
                    await self._hand_out(kind, deal)
        except Exception as error:
            for order in self._open_orders(kind):
                order.deal.set_exception(error)
        finally:
            for order in self._orders.pop(kind):
                order.deal.cancel()

    def _open_orders(self, kind: _Kind) -> list[_Order]:
        """The requests that still wait: races first, then the oldest. Drops those of leavers."""
        orders = self._orders.get(kind, [])
        for order in orders:
            if order.player and not (order.deal.done() or self._solving.is_here(order.player)):
                order.deal.set_exception(abandoned())
        orders[:] = (order for order in orders if not order.deal.done())
        return sorted(orders, key=lambda order: order.player is not None)

    async def _hand_out(self, kind: _Kind, deal: Deal) -> None:
        takers = [order for order in self._open_orders(kind) if deal.difficulty in order.wanted]
        sharers = [order for order in takers if order.may_share]
        if not takers:
            assert deal.difficulty
            await self._stock.put(Shelf(*kind, deal.difficulty), deal.seed, self._room)
        elif takers[0].may_share and len(sharers) >= _CROWD:
            for order in sharers:
                order.deal.set_result(replace(deal, shared_by=len(sharers)))
        else:
            takers[0].deal.set_result(deal)

    async def _search(self, kind: _Kind, urgency: Urgency) -> Deal | None:
        seed = secrets.randbits(128) if kind.secret else 1 + secrets.randbelow(_SHORT_SEEDS - 1)
        job = partial(solver.assess, VARIANTS[kind.variant], seed, quick=True)
        found = await self._solving.slow.run(job, Claim(kind.variant, urgency))
        return Deal(seed, found.difficulty) if found.winnable and found.difficulty else None
