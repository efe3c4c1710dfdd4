"""Where a session can be: in a seat, among spectators, or in the queue."""

from collections.abc import Callable
from functools import partial

from samedeal_protocol.errors import Refusal
from samedeal_protocol.replies import (
    BotOffered,
    GoFirstOffered,
    Left,
    LeftReason,
    Queued,
    RematchOffered,
    RematchWithdrawn,
)
from samedeal_server.gateway.admission import server_full
from samedeal_server.gateway.fanout.broadcaster import Broadcaster
from samedeal_server.gateway.fanout.next_race import NextRaceState
from samedeal_server.gateway.socket.session import Session, State
from samedeal_server.race import going_first, seating, stops
from samedeal_server.race.events import Connected, Transition
from samedeal_server.race.origins import Match
from samedeal_server.race.race import Race
from samedeal_server.race.seat import Seat
from samedeal_server.services.live.move_pipeline import MovePipeline
from samedeal_server.services.live.replicas import unknown
from samedeal_server.services.people import blocks
from samedeal_server.store.races.tickets import Ticket


class _InRace(State):
    code: str

    def __init__(self, session: Session, broadcaster: Broadcaster) -> None:
        self.session, self.connection, self.broadcaster = session, session.connection, broadcaster
        self.replica = broadcaster.replica
        self.id, self.code = session.player.id, self.replica.race.code
        self._offered: str | None = None
        self._is_offer_recorded = False
        session.services.replicas.hold(self.replica)

    def dismiss(self, reason: LeftReason, message: str) -> None:
        self.session.go_to(None)
        self.connection.say(Left(code=self.code, reason=reason, message=message))

    def hear_of(self, after: NextRaceState) -> None:
        """Follow a match to its next race, or tell a player of a rematch offered or withdrawn."""
        race = self.replica.race
        if after.stage == "match":
            self._move_on(after.code, to_seat=self._is_the_player() and self.id in after.seated)
            return
        offered, self._offered = self._offered, after.code if after.stage == "offered" else None
        was_recorded, self._is_offer_recorded = self._is_offer_recorded, after.recorded
        if (offered, was_recorded) == (self._offered, after.recorded) or not race.has(self.id):
            return
        if self._offered:
            unrated = race.origin.is_rated
            self.connection.say(
                RematchOffered(
                    code=after.code, by=after.by, unrated=unrated, recorded=after.recorded
                )
            )
        elif offered:
            self.connection.say(RematchWithdrawn(code=offered))

    def return_to(self, code: str) -> None:
        """Go back to a match's last result, because its next race was called off."""
        self._move_on(code, to_seat=self._is_the_player())

    def _is_the_player(self) -> bool:
        """Whether this connection holds the player's seat, or the seat is free."""
        seat = self.replica.race.seats.get(self.id)
        return seat is not None and (isinstance(self, InSeat) or not seat.connected)

    def _move_on(self, code: str, to_seat: bool) -> None:
        async def move_on() -> None:
            try:
                if to_seat:
                    await InSeat.enter(self.session, code, resume=True)
                else:
                    await Watching.enter(self.session, code)
            except Refusal as refusal:
                if refusal.code == "seat_taken":
                    self.dismiss("replaced", refusal.message)
                # Otherwise that race has expired, or this spectator is racing in it.

        here: object = self.session.state
        if here is self:
            self.session.then(move_on)


class InSeat(_InRace):
    pipeline: MovePipeline

    def __init__(self, session: Session, broadcaster: Broadcaster, seat: Seat) -> None:
        super().__init__(session, broadcaster)
        answer = partial(session.answer_move, seat)
        self.pipeline = MovePipeline(self.replica, seat, session.limits.max_moves, answer)
        broadcaster.racers.append(self)
        session.services.unfinished.note(seat.id, self.replica.race)

    @staticmethod
    def of(session: Session) -> "InSeat":
        if not isinstance(session.state, InSeat):
            raise seating.not_seated()
        return session.state

    @classmethod
    async def enter(
        cls,
        session: Session,
        code: str,
        *,
        resume: bool = False,
        ready: bool = False,
        first: Callable[[Race], list[Transition]] = lambda race: [],
    ) -> None:
        """Take the seat. Transitions from `first` are stored in the same write."""
        services, player = session.services, session.player
        if isinstance(here := session.state, InSeat) and here.code == code:
            here.greet()
            return
        async with services.replicas.visit(code) as replica:
            race, epoch = replica.race, 0
            if race.phase == "lobby" and not race.has(player.id):
                await blocks.require_welcome(services.store, race.host, player.id)
            elif race.first and going_first.has_free_seat(race) and not race.has(player.id):
                await blocks.require_welcome(services.store, race.first.id, player.id)
                await services.referee.expect_step(code, "racing")
            connected = Connected(player.id, services.heartbeat.process, session.tab)

            def sit(race: Race) -> list[Transition]:
                nonlocal epoch
                epoch = 0
                if race.cancelled:
                    raise unknown(code)
                if session.is_over_limit and (race.phase == "finished" or not race.has(player.id)):
                    raise server_full()
                session.require_changes_left(race)
                now = services.store.clock.now()
                steps = seating.sit(race, player, connected, now, resume=resume, ready=ready)
                steps = [*first(race), *steps]
                epoch = race.revision + len(steps)
                return steps

            broadcaster = Broadcaster.at(services, replica)
            try:
                await replica.change(sit)
                await services.referee.tend(replica)
                await broadcaster.ready_for_newcomer()
            except BaseException:
                if epoch:
                    _step_away(session, code, epoch, for_good=False)
                raise
            seat = race.seats.get(player.id)
            if race.cancelled:
                raise unknown(code)
            if seat is None or (seat.epoch != epoch and race.phase != "finished"):
                session.send_round_again_if(seat.tab if seat else None)
                raise seating.replaced()
            session.go_to(state := cls(session, broadcaster, seat))
            state.greet()

    @classmethod
    async def enter_match(cls, session: Session, code: str) -> bool:
        """Take a seat in a quick match. False if it has been called off."""
        try:
            await cls.enter(session, code)
        except Refusal as refusal:
            if refusal.code not in ("unknown_code", "room_full"):
                raise
            return False
        return True

    def greet(self) -> None:
        self.broadcaster.greet_racer(self)
        if after := self.broadcaster.next_race.next:
            self._offered = None  # so that an offer is told again
            self.hear_of(after)

    async def ask(self, decide: Callable[[Race], list[Transition]]) -> None:
        """Apply the player's request to the race. If nothing changes, send them a snapshot."""
        race = self.replica.race
        if race.phase == "lobby":
            self.session.require_changes_left(race)
        if await self.replica.change(decide):
            await self.session.services.referee.tend(self.replica)
        elif self.session.state is self and race.phase != "finished":
            self.greet()

    def dismiss(self, reason: LeftReason, message: str) -> None:
        if reason == "replaced":
            self.session.send_round_again_if(self.pipeline.seat.tab)
        super().dismiss(reason, message)
        if reason == "no_show":
            variant = self.replica.race.rules.variant
            self.session.then(partial(InQueue.enter, self.session, variant, let_down=True))

    async def start(self) -> None:
        await self.ask(partial(seating.start_now, host=self.id))

    async def remove(self, player: str) -> None:
        await self.ask(partial(seating.remove, host=self.id, id=player, bar=True))

    async def leave(self) -> None:
        replicas = self.session.services.replicas
        async with replicas.visit(self.code) as replica:
            if self.session.state is self:
                self.session.go_to(None)
                await replica.change(partial(seating.leave, id=self.pipeline.seat.id))
                await self.session.services.referee.tend(replica)
                await self.session.services.matches.leave(replica, self.id)

    def announce_leaving(self) -> None:
        decide = partial(seating.note_leaving, id=self.id, epoch=self.pipeline.epoch)
        if decide(self.replica.race):
            _write(self.session, self.code, decide)

    def vacate(self, for_good: bool) -> None:
        self.broadcaster.racers.remove(self)
        self.pipeline.vacate()
        if not self.pipeline.is_ousted and self.replica.race.phase != "finished":
            _step_away(self.session, self.code, self.pipeline.epoch, for_good)
        # Later, so that stepping away finds the replica open and need not read the log again.
        self.connection.loop.call_soon(self.session.services.replicas.release, self.replica)


class Watching(_InRace):
    def __init__(self, session: Session, broadcaster: Broadcaster) -> None:
        super().__init__(session, broadcaster)
        broadcaster.spectators.members[self] = None
        broadcaster.headcount.start()

    @classmethod
    async def enter(cls, session: Session, code: str) -> None:
        services = session.services
        async with services.replicas.visit(code) as replica:
            broadcaster = Broadcaster.at(services, replica)
            await broadcaster.ready_for_newcomer()
            if replica.race.cancelled:
                raise unknown(code)
            seating.require_watchable(replica.race, session.player.id, services.store.clock.now())
            session.go_to(state := cls(session, broadcaster))
            broadcaster.greet(session.connection, None)
            if after := broadcaster.next_race.next:
                state.hear_of(after)

    def hear_of(self, after: NextRaceState) -> None:
        """Move on to the next race once it starts. Until then, spectators keep the result."""
        if self.broadcaster.next_race.is_private and not self.replica.race.has(self.id):
            return
        if after.stage == "started":
            self._move_on(after.code, to_seat=False)
        super().hear_of(after)

    async def leave(self) -> None:
        services, quits = self.session.services, self._is_the_player()
        self.session.go_to(None)
        if quits and isinstance(self.replica.race.origin, Match):
            async with services.replicas.visit(self.code) as replica:
                await replica.change(partial(seating.leave, id=self.id))
                await services.matches.leave(replica, self.id)

    def vacate(self, for_good: bool) -> None:
        del self.broadcaster.spectators.members[self]
        self.session.services.replicas.release(self.replica)


class InQueue(State):
    ticket: Ticket

    def __init__(self, session: Session) -> None:
        self._session = session
        self._match: str | None = None

    @classmethod
    async def enter(cls, session: Session, variant: str, *, let_down: bool) -> None:
        state = cls(session)
        matchmaking = session.services.matchmaking
        found = await matchmaking.join(session.player.id, session.tab, variant, state, let_down)
        if isinstance(found, str):
            if not await InSeat.enter_match(session, found):
                await cls.enter(session, variant, let_down=True)
        else:
            state.ticket = found
            session.go_to(state)
            session.connection.say(Queued(variant=variant, since=found.since))

    def matched(self, code: str) -> None:
        async def sit_down() -> None:
            # A phone that has gone to sleep must not be seated, and so lose a rated race.
            if not await self._session.connection.answers():
                return
            try:
                if not await InSeat.enter_match(self._session, code):
                    await InQueue.enter(self._session, self.ticket.variant, let_down=True)
            except Refusal:
                self.replaced(None)

        self._match = code
        if self._session.state is self:
            self._session.then(sit_down)

    async def withdraw(self, goes_first: bool = False) -> str | None:
        """Give the place up. Returns the race's code if it was paired at the last moment."""
        matchmaking = self._session.services.matchmaking
        return await matchmaking.withdraw(self.ticket, goes_first) or self._match

    def offer_going_first(self) -> None:
        if self._session.state is self:
            self._session.connection.say(GoFirstOffered(variant=self.ticket.variant))

    def offer_bot(self) -> None:
        if self._session.state is self:
            self._session.connection.say(BotOffered(variant=self.ticket.variant))

    def replaced(self, tab: str | None) -> None:
        if self._session.state is self:
            self._session.send_round_again_if(tab)
            self._session.go_to(None)
            message = "You are in the queue in another tab or on another device."
            self._session.connection.say(Left(code=None, reason="replaced", message=message))

    def closed_for_stop(self) -> None:
        if self._session.state is self:
            self._session.go_to(None)
            self._session.connection.say(
                Left(code=None, reason="stopping", message=stops.refusal().message)
            )

    async def leave(self) -> None:
        code = await self.withdraw()
        self._session.go_to(None)
        if code:  # don't keep the other waiting
            _write(self._session, code, partial(seating.leave, id=self.ticket.player))

    def vacate(self, for_good: bool) -> None:
        self._session.services.matchmaking.abandon(self.ticket)


def _step_away(session: Session, code: str, epoch: int, for_good: bool) -> None:
    decide = partial(seating.step_away, id=session.player.id, epoch=epoch, for_good=for_good)
    _write(session, code, decide)


def _write(session: Session, code: str, decide: Callable[[Race], list[Transition]]) -> None:
    """Change a race in the background, even if the connection closes."""
    services = session.services

    async def write() -> None:
        async with services.replicas.peek(code) as replica:
            if replica:
                await replica.change(decide)
                await services.referee.tend(replica)

    services.tasks.persist(write)
