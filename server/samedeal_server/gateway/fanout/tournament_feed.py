"""Sends a tournament's state, once a tick, to those on this process who play or watch it."""

import asyncio
import time
from typing import Protocol

from websockets.frames import Frame, Opcode

from samedeal_protocol.errors import Problem, Refusal
from samedeal_protocol.races import Player
from samedeal_protocol.replies import LeftReason
from samedeal_server.competition.tournament import entering, lifecycle
from samedeal_server.competition.tournament.summaries import TOP, Report
from samedeal_server.gateway.connection import Connection
from samedeal_server.gateway.fanout.tournament_boards import OpenBoards
from samedeal_server.gateway.fanout.tournament_runs import LocalRuns
from samedeal_server.pacing import BATCH, paced
from samedeal_server.services.modes.tournaments import tables
from samedeal_server.services.modes.tournaments.replica import TournamentReplica
from samedeal_server.services.services import Services

_LEAST_REST = 0.5  # ticks, so that a busy process has time for moves
_MESSAGE = b'%s,"type":"tournament","now":%d,"entered":%s,"you":%s,"barred":%s}'


class Member(Protocol):
    connection: Connection
    is_entered: bool
    told: int  # the last version that this member was sent
    unwelcome: Refusal | None  # why this player could not enter, when they began to watch

    @property
    def player(self) -> Player: ...

    def keep_up(self) -> None: ...

    def dismiss(self, reason: LeftReason, message: str) -> None: ...


class Feed:
    def __init__(self, services: Services, replica: TournamentReplica) -> None:
        self._services, self.replica = services, replica
        self.runs = LocalRuns(services, replica)
        self.seating = asyncio.Semaphore(BATCH)
        self._members: dict[Member, None] = {}
        self._boards = OpenBoards(services, replica)
        self._woken = asyncio.Event()
        self._is_listening = False
        # A version is the part of the message that everyone shares, made and encoded once.
        self._building = asyncio.Lock()
        self._version = 0
        self._shown: tuple[int, object] = (0, None)
        self._shared, self._report = b"", Report(replica.tournament, replica.play)
        self._task = services.tasks.repeat(self._beat, ticks=0)

    @staticmethod
    def at(services: Services, replica: TournamentReplica) -> "Feed":
        if not isinstance(replica.listener, Feed):
            replica.listener = Feed(services, replica)
        return replica.listener

    def add(self, member: Member) -> None:
        self._members[member] = None

    def remove(self, member: Member) -> None:
        del self._members[member]
        if not self._members:
            self.replica.listener = None
            self._task.cancel()
            self._boards.close()
            self._services.store.tournaments.forget(self.replica.code)

    def wake(self) -> None:
        self._woken.set()

    async def end_races(self) -> None:
        async with self._building:
            await self.runs.end_the_closed()

    async def greet(self, member: Member) -> None:
        """Send one member the state now. A crowd that comes at once shares a few versions."""
        seq = self.replica.require().seq
        async with self._building:
            if self._shown[0] < seq:
                await self._build()
        self._tell(member)

    async def _beat(self) -> None:
        services, replica, began = self._services, self.replica, time.monotonic()
        if not self._is_listening:
            await services.store.tournaments.listen(replica.code, self.wake)
            self._is_listening = True
        if replica.tournament.phase != "finished":
            await asyncio.gather(
                self.runs.report(),
                services.tournaments.attendance.stay(replica, self.runs.active_at),
                replica.catch_up(),
            )
        if not replica.exists or replica.tournament.is_cancelled:
            if replica.exists:
                await services.tournaments.runner.tend(replica)
            for member in [*self._members]:
                member.dismiss("expired", "This tournament was called off.")
            return
        await replica.read_play()
        await services.tournaments.runner.tend(replica)
        async with self._building:
            await self.runs.end_the_closed()
            await self._build()  # even if nothing has happened, since a name may have changed
        async for member in paced([*self._members]):
            if member in self._members and member.told:  # else gone, or about to be greeted
                self._update(member)
        # Seat them last, since seating thousands would delay the messages.
        for member in self._members:
            if member.told:
                member.keep_up()
        if replica.tournament.options.open_boards:
            await self._boards.show([m.connection for m in self._members if self._may_see(m)])
        await self.runs.ask_the_idle()
        await self._rest(began)

    async def _rest(self, began: float) -> None:
        """Sleep until a tick after `began`, or until the next step is due if that is sooner."""
        tick, now = self._services.tick, self._services.store.clock.now()
        rest = max(1 - tick.in_ms(1000 * (time.monotonic() - began)), _LEAST_REST)
        due = tick.in_ms(lifecycle.due(self.replica.tournament) - now + 1)
        await tick.wait(due if 0 < due < rest else rest, until=self._woken)

    async def _build(self) -> None:
        replica, store = self.replica, self._services.store
        while self.runs.are_behind:  # an entrant hears their own result before the round's
            await self.runs.end_the_closed()
        shown = replica.tournament.seq, replica.play
        report = Report(replica.tournament, replica.play)
        summary = report.summary(0, TOP, store.clock.now())
        await tables.fill_in(store, summary, replica.tournament.entrants)
        shared = summary.model_dump_json(exclude={"now"}).encode()[:-1]
        self._version += (shared, shown) != (self._shared, self._shown)
        self._shared, self._shown, self._report = shared, shown, report

    def _update(self, member: Member) -> None:
        tournament, id = self.replica.tournament, member.player.id
        if member.is_entered and id in tournament.removed:
            member.dismiss("removed", entering.shut_out(tournament.removed[id]).message)
        elif member.is_entered and id not in tournament.entrants:
            member.dismiss("left", "You withdrew in another tab or on another device.")
        elif member.told != self._version:
            self._tell(member)

    def _tell(self, member: Member) -> None:
        own, now = self._report.own(member.player), self._services.store.clock.now()
        entered = b"true" if member.is_entered else b"false"
        you, barred = (own.encode(), b"null") if own else (b"null", self._barred(member))
        text = _MESSAGE % (self._shared, now, entered, you, barred)
        member.connection.push(Frame(Opcode.TEXT, text).serialize(mask=False))
        member.told = self._version

    def _barred(self, member: Member) -> bytes:
        """The refusal that `enter` would give this member, as JSON, so that no page offers it."""
        fields = member.unwelcome and member.unwelcome.fields()
        try:
            entering.require_open_to(self.replica.tournament, member.player.id)
        except Refusal as closed:
            fields = closed.fields()  # not the error itself, which would hold this frame in a cycle
        return Problem(**fields).encode() if fields else b"null"

    def _may_see(self, member: Member) -> bool:
        tournament, play, id = self.replica.tournament, self.replica.play, member.player.id
        is_through = play.round == tournament.round and id in play.through
        return bool(member.told) and (is_through or not tournament.plays(id, tournament.round))
