"""Quick match: waiting players hold tickets, and a pair's two are claimed in one step.

Whoever finds no live rival is given a waiting run, or else invited to go first.
"""

import asyncio
from collections import Counter
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count
from typing import Protocol

from samedeal_protocol.api import Queues
from samedeal_protocol.errors import Refusal
from samedeal_server.games import VARIANTS
from samedeal_server.pacing import Throttle, in_batches
from samedeal_server.race import lifecycle, stops
from samedeal_server.race.events import Opened, Seated
from samedeal_server.race.origins import QuickMatch
from samedeal_server.runtime.tasks import Tasks, Tick
from samedeal_server.services.live.heartbeat import Heartbeat
from samedeal_server.services.live.referee import Referee
from samedeal_server.services.live.replicas import Replicas
from samedeal_server.services.modes.pairing import pairs
from samedeal_server.services.modes.runs import Runs, quick_rules
from samedeal_server.services.people import players
from samedeal_server.services.results import usage
from samedeal_server.services.solving.deals import Deals
from samedeal_server.store.errors import StoreUnavailable
from samedeal_server.store.races.tickets import Ticket
from samedeal_server.store.store import Store

_NO_SHOW_MS = 10_000
_START_MS = 30_000  # ample for races that share a deal to be made and counted down
_LIVE_ONLY_MS = 5000
_BOT_OFFER_MS = 10_000
_POLL_TICKS = 0.2
_TICKETS_A_TICK = 5000


class Waiter(Protocol):
    def matched(self, code: str) -> None: ...

    def offer_going_first(self) -> None: ...

    def offer_bot(self) -> None: ...

    def replaced(self, tab: str | None) -> None: ...

    def closed_for_stop(self) -> None: ...


@dataclass(slots=True)
class _Waiting:
    ticket: Ticket
    waiter: Waiter
    offered: bool = False  # a bot
    has_looked: bool = False  # for a run
    passed: set[str] = field(default_factory=set)  # players whose runs are not for this one


class Matchmaking:
    def __init__(
        self,
        store: Store,
        tasks: Tasks,
        tick: Tick,
        replicas: Replicas,
        referee: Referee,
        deals: Deals,
        heartbeat: Heartbeat,
        runs: Runs,
    ) -> None:
        self._store, self._tasks, self._tick, self._replicas = store, tasks, tick, replicas
        self._referee, self._deals, self._heartbeat = referee, deals, heartbeat
        self._runs = runs
        self._waiting: dict[int, _Waiting] = {}  # by the ticket's serial
        self._pairing: set[str] = set()
        self._serials = count()
        self._throttle = Throttle()
        self._joined = asyncio.Event()

    def __len__(self) -> int:
        return len(self._waiting)

    async def join(
        self, id: str, tab: str | None, variant: str, waiter: Waiter, let_down: bool
    ) -> Ticket | str:
        """Join the queue. Returns the ticket, or the code of an unfinished rated race."""
        store, process = self._store, self._heartbeat.process
        while True:
            # In this order, because a race is noted on the account before its ticket goes.
            old = await store.tickets.of(id)
            account = await store.players.get(id)
            if account is None:
                raise Refusal("bad_token", "This player has been deleted.")
            for code in (old and old.code, account.playing):
                if code and await self._is_unfinished(code, id):
                    return code
            if account.banned:
                raise players.banned()
            if self._is_too_late(variant) and not let_down:  # they expect a ticket: see `_tell`
                raise stops.refusal()
            rating = (await store.players.skill(id, variant)).rating
            serial, now = next(self._serials), store.clock.now()
            ticket = Ticket(
                id,
                variant,
                rating,
                now,
                let_down,
                process,
                serial,
                tab=tab,
                machine=account.machine,
            )
            try:
                if await store.tickets.swap((old, ticket)):
                    self._waiting[serial] = _Waiting(ticket, waiter, passed={id})
                    self._joined.set()
                    self._deals.expect(variant)
                    return ticket
            except StoreUnavailable:
                self.abandon(ticket)
                raise

    async def withdraw(self, ticket: Ticket, goes_first: bool = False) -> str | None:
        """Leave the queue. Gives the race's code if the ticket had just been paired."""
        self._waiting.pop(ticket.serial, None)
        while (stored := await self._store.tickets.of(ticket.player)) and _same(stored, ticket):
            if await self._collect(stored):
                if not (stored.code or goes_first):  # a race is counted when it closes
                    now = self._store.clock.now()
                    self._tasks.persist(partial(usage.count_unmet, self._store, stored, now))
                return stored.code
        return None

    def abandon(self, ticket: Ticket) -> None:
        self._waiting.pop(ticket.serial, None)
        self._tasks.persist(lambda: self.withdraw(ticket))

    async def waiting(self) -> Queues:
        """How many players, on processes that are alive, and how many runs wait in each game."""
        tickets = await self._store.tickets.all()
        gone = await self._heartbeat.gone({ticket.process for ticket in tickets})
        await asyncio.gather(*(self._collect(t) for t in tickets if t.process in gone))
        machine_runs = await self._store.runs.counts(VARIANTS, machine=True)
        runs = Counter(await self._store.runs.counts(VARIANTS, machine=False))
        return Queues(
            waiting=Counter(t.variant for t in tickets if not t.code and t.process not in gone),
            runs=runs + Counter(machine_runs),
            machine_runs=machine_runs,
        )

    async def poll(self) -> None:
        if waiting := [*self._waiting.values()]:
            # Noted before the read, or a pair whose race is made meanwhile would still look free.
            in_hand = set(self._pairing)
            tickets = {ticket.player: ticket for ticket in await self._store.tickets.all()}
            await in_batches(lambda w: self._tell(w, tickets.get(w.ticket.player)), waiting)
            gone = await self._heartbeat.gone({ticket.process for ticket in tickets.values()})
            await asyncio.gather(*(self._collect(t) for t in tickets.values() if t.process in gone))
            unpaired = (t for t in tickets.values() if not t.code and t.player not in in_hand)
            closed = {*filter(self._is_too_late, VARIANTS)}
            self._pair([t for t in unpaired if t.process not in gone and t.variant not in closed])
            # Wait between rounds: every join asks for one, and each reads the whole queue.
            await self._tick.wait(len(tickets) / _TICKETS_A_TICK)
        await self._tick.wait(_POLL_TICKS, until=self._joined)

    async def _tell(self, waiting: _Waiting, stored: Ticket | None) -> None:
        ticket, waiter = waiting.ticket, waiting.waiter
        if stored is None:
            await self._restore(waiting)
        elif not _same(stored, ticket):
            if self._waiting.pop(ticket.serial, None):
                waiter.replaced(stored.tab)
        elif stored.code:
            await self._collect(stored)
            if self._waiting.pop(ticket.serial, None):
                waiter.matched(stored.code)
        elif self._is_too_late(ticket.variant):
            # It may have been paired just now, and then the next round tells them.
            if await self._collect(stored) and ticket.serial in self._waiting:
                del self._waiting[ticket.serial]
                waiter.closed_for_stop()
        elif not waiting.offered and self._store.clock.now() >= ticket.since + _BOT_OFFER_MS:
            waiting.offered = True
            waiter.offer_bot()

    def _is_too_late(self, variant: str) -> bool:
        """Whether the site's stop would cut short a race of two who were paired now."""
        limit_ms = _NO_SHOW_MS + VARIANTS[variant].time_limit_ms
        return stops.cuts_short(self._store.announcements.stop, self._store.clock.now(), limit_ms)

    async def _restore(self, waiting: _Waiting) -> None:
        """Recover a ticket that vanished: a reply was lost, or we were taken for dead."""
        ticket, waiter = waiting.ticket, waiting.waiter
        account = await self._store.players.get(ticket.player)
        if account is None:
            if self._waiting.pop(ticket.serial, None):
                waiter.replaced(None)
        elif (code := account.playing) and await self._is_unfinished(code, account.id):
            async with self._replicas.visit(code) as replica:
                seat = replica.race.seats[account.id]
            if not self._waiting.pop(ticket.serial, None):
                return
            if seat.connected:
                waiter.replaced(seat.tab)
            else:
                waiter.matched(code)
        elif ticket.serial in self._waiting:
            await self._store.tickets.swap((None, ticket))

    async def _collect(self, ticket: Ticket) -> bool:
        if ticket.code:
            await self._store.players.set_playing(ticket.player, ticket.code)
        return await self._store.tickets.swap((ticket, None))

    def _pair(self, free: list[Ticket]) -> None:
        """Start a race for each pair whose first player is on this process, so that few collide."""
        now, process, alone = self._store.clock.now(), self._heartbeat.process, set(free)
        for pair in pairs(free, now):
            alone.difference_update(pair)
            if pair[0].process == process:
                self._pairing.update(ticket.player for ticket in pair)
                self._tasks.spawn(self._make_race(pair))
        for ticket in alone:
            waiting = self._waiting.get(ticket.serial) if ticket.process == process else None
            if waiting and now >= ticket.since + _LIVE_ONLY_MS:
                self._pairing.add(ticket.player)
                self._tasks.spawn(self._find_run(ticket, waiting))

    async def _find_run(self, ticket: Ticket, waiting: _Waiting) -> None:
        try:
            if code := await self._runs.take(ticket, waiting.passed):
                if not await self._store.tickets.swap((ticket, ticket._replace(code=code))):
                    await self._runs.give_back(code, ticket.player)
                self._joined.set()
            elif not waiting.has_looked:
                if await self._runs.has_room(ticket.player, ticket.variant):
                    waiting.waiter.offer_going_first()
                waiting.has_looked = True
        finally:
            self._pairing.discard(ticket.player)

    async def _make_race(self, pair: tuple[Ticket, Ticket]) -> None:
        store, variant = self._store, pair[0].variant
        ids = [ticket.player for ticket in pair]
        try:
            await self._throttle.wait()
            players = await store.players.shown(ids)
            fresh = [each._replace(machine=players[each.player].machine) for each in pair]
            if fresh != [*pair]:  # a race that has just closed marked one of them
                await store.tickets.swap(*zip(pair, fresh, strict=True))
                return
            if await self._must_stay_apart(*ids):
                others = zip(pair, reversed(ids), strict=True)
                await store.tickets.swap(
                    *((each, each._replace(avoid=(*each.avoid, id))) for each, id in others)
                )
                self._joined.set()
                return
            deal = await self._deals.pick(None, variant, may_share=True)
            seated = [
                Seated(
                    id,
                    players[id].name,
                    ready=True,
                    skill=await store.players.skill(id, variant),
                    machine=players[id].machine,
                )
                for id in ids
            ]
            expires, limit = store.clock.now() + _NO_SHOW_MS, VARIANTS[variant].time_limit_ms
            if deal.shared_by:
                deal = replace(deal, opens=expires + _START_MS + limit)
            opened = Opened(quick_rules(variant), deal, QuickMatch(), expires)
            code = await self._referee.open(opened, *seated)
            if not await store.tickets.swap(*((each, each._replace(code=code)) for each in pair)):
                await self._referee.discard(code)
                await store.shared_deals.note_over(code, opened)
            self._joined.set()
        finally:
            self._pairing.difference_update(ids)

    async def _must_stay_apart(self, one: str, other: str) -> bool:
        """Whether either has blocked the other. Asked per pair, to keep tickets small."""
        players, blocks = self._store.players, self._store.blocks
        return any(await asyncio.gather(players.banned((one, other)), blocks.between(one, other)))

    async def _is_unfinished(self, code: str, id: str) -> bool:
        async with self._replicas.peek(code) as replica:
            if replica is None or (seat := replica.race.seats.get(id)) is None:
                return False
            await replica.catch_up()  # they may have just said done on another server
            await self._referee.tend(replica)
            return not lifecycle.is_through(replica.race, seat, self._store.clock.now())


def _same(a: Ticket, b: Ticket) -> bool:
    return (a.process, a.serial) == (b.process, b.serial)
