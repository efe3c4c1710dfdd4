"""A session at a tournament: watching it, waiting for a round, or seated in one."""

from collections.abc import Callable
from functools import partial

from samedeal_protocol.errors import Refusal
from samedeal_protocol.races import Player
from samedeal_protocol.replies import Left, LeftReason
from samedeal_server.competition.tournament import hosting
from samedeal_server.competition.tournament.events import Event
from samedeal_server.competition.tournament.tournament import Tournament
from samedeal_server.gateway.fanout.broadcaster import Broadcaster
from samedeal_server.gateway.fanout.tournament_feed import Feed
from samedeal_server.gateway.fanout.tournament_runs import LocalRun
from samedeal_server.gateway.socket.session import Session, State
from samedeal_server.gateway.socket.session_states import InSeat
from samedeal_server.race import seating
from samedeal_server.race.seat import Seat
from samedeal_server.services.live.replica import Replica
from samedeal_server.services.modes.tournaments import races
from samedeal_server.services.modes.tournaments.replica import TournamentReplica


class Attendee(State):
    """A client at a tournament, across rounds. It is the session's state when not in a seat."""

    code: str

    def __init__(self, session: Session, replica: TournamentReplica, is_entered: bool) -> None:
        self.session, self.connection, self.replica = session, session.connection, replica
        self.code, self.is_entered, self.told = replica.code, is_entered, 0
        self._id, self._tournaments = session.player.id, session.services.tournaments
        self._aim: tuple[int, int] | None = None  # the round and deadline last handled
        self._next: Replica | None = None  # the race of the round to come, kept open
        self._has_quit = False
        self.unwelcome: Refusal | None = None
        self.feed = Feed.at(session.services, replica)
        self.feed.add(self)
        if is_entered:
            self._tournaments.attendance.arrive(replica, self._id)

    @staticmethod
    def of(session: Session) -> "Attendee | None":
        state = session.state
        attendee = state.attendee if isinstance(state, InRound) else state
        return attendee if isinstance(attendee, Attendee) else None

    @property
    def player(self) -> Player:
        return self.session.player

    @property
    def has_missed_the_close(self) -> bool:
        """Whether the round closed on this unseated entrant. They have a seat while it is open."""
        tournament = self.replica.tournament
        is_closed = self.is_entered or tournament.phase != "round"
        return is_closed and tournament.plays(self._id, tournament.round)

    def keep_up(self) -> None:
        if (aim := self._wanted()) and aim != self._aim:
            self._aim = aim
            self.session.between_requests(self._carry_on)

    async def sit_down(self, resume: bool) -> None:
        """Take the seat of the running round, if there is one. Before a round, prepare for it."""
        if (aim := self._wanted()) is None:
            return
        self._aim = round, deadline = aim
        tournament, state = self.replica.tournament, self.session.state
        timing = partial(races.timing, start=tournament.start, deadline=deadline)
        if isinstance(state, InRound) and state.round == round:
            await state.replica.change(timing)
            return
        if (race := await self._prepared(round)) and deadline:
            try:
                await InRound.enter(self.session, race.race.code, resume=resume, first=timing)
            except Refusal as refusal:
                if refusal.code != "unknown_code":  # the round has just closed, and the rest go on
                    raise
                return
            self._let_go()

    def dismiss(self, reason: LeftReason, message: str) -> None:
        async def after_the_moves() -> None:
            await self.session.finish_moves()
            if Attendee.of(self.session) is self:
                self.dismiss(reason, message)

        if isinstance(seated := self.session.state, InRound) and seated.pipeline.owes_answers:
            self.session.then(after_the_moves)
        else:
            self.session.go_to(None)
            self.connection.say(Left(code=self.code, reason=reason, message=message))

    async def start(self) -> None:
        await self._tournaments.start(self.replica, self._id)
        await self.feed.greet(self)

    async def remove(self, player: str) -> None:
        await self.host(partial(hosting.remove, id=player))

    async def host(self, decide: Callable[[Tournament], list[Event]]) -> None:
        """Make a change that only the host may, and show its outcome."""
        await self._tournaments.host(self.replica, self._id, decide)
        if not self.replica.tournament.is_cancelled:
            await self.feed.greet(self)
        elif Attendee.of(self.session) is self:
            self.dismiss("expired", "You called the tournament off.")

    async def leave(self) -> None:
        if self.is_entered and self.replica.exists and not self.replica.tournament.is_cancelled:
            # First, or the feed would take the withdrawal for another tab's.
            self._has_quit = True
            self.session.go_to(None)
            try:
                await self._tournaments.withdraw(self.replica, self._id)
            except Refusal as refusal:
                if refusal.code != "unknown_code":  # it was called off just now
                    raise
        self.session.go_to(None)

    def vacate(self, for_good: bool) -> None:
        """Stop attending. The entry stands, so one may play something else while waiting."""
        if Attendee.of(self.session) is not self:
            self._let_go()
            self.feed.remove(self)
            if self.is_entered:
                self._tournaments.attendance.depart(self.replica, self._id, self._has_quit)

    def _wanted(self) -> tuple[int, int] | None:
        """The round to be seated in and its deadline, which is 0 until it begins."""
        tournament = self.replica.tournament
        if tournament.phase == "finished":
            self._let_go()
            return None
        if tournament.phase == "round":
            round, deadline, is_on = (
                tournament.round,
                tournament.deadline,
                not tournament.is_closing,
            )
        else:
            round, deadline, is_on = tournament.round + 1, 0, tournament.is_next_dealt
        is_wanted = is_on and self.is_entered and tournament.plays(self._id, round)
        return (round, deadline) if is_wanted else None

    async def _carry_on(self) -> None:
        try:
            async with self.feed.seating:
                if Attendee.of(self.session) is self:
                    await self.sit_down(resume=False)
        except Refusal as refusal:
            if refusal.code == "seat_taken":
                self.dismiss("replaced", refusal.message)
            elif refusal.code != "not_seated":  # we left meanwhile
                raise

    async def _prepared(self, round: int) -> Replica | None:
        race = self._next
        if (
            race is None
            or race.is_lost
            or race.race.cancelled
            or races.round_of(race.race) != round
        ):
            self._let_go()
            self._next = await self._tournaments.races.hold(
                self.replica.tournament, round, self._id
            )
        if Attendee.of(self.session) is not self:
            self._let_go()
        return self._next

    def _let_go(self) -> None:
        if self._next:
            self.session.services.replicas.release(self._next)
            self._next = None


class InRound(InSeat):
    def __init__(self, session: Session, broadcaster: Broadcaster, seat: Seat) -> None:
        if (attendee := Attendee.of(session)) is None:
            raise seating.not_seated()  # dismissed while sitting down
        super().__init__(session, broadcaster, seat)
        self.attendee, self.round = attendee, races.round_of(self.replica.race)
        self._run = LocalRun(seat.id, self.round, broadcaster)
        attendee.feed.runs.add(self._run)

    @property
    def is_current(self) -> bool:
        tournament = self.attendee.replica.tournament
        return tournament.phase == "round" and tournament.round == self.round

    def dismiss(self, reason: LeftReason, message: str) -> None:
        if reason == "replaced":
            self.session.send_round_again_if(self.pipeline.seat.tab)
        self.attendee.dismiss(reason, message)

    @property
    def entered_code(self) -> str:
        return self.attendee.code

    async def start(self) -> None:
        await self.attendee.start()

    async def remove(self, player: str) -> None:
        await self.attendee.remove(player)

    def announce_leaving(self) -> None:
        """A round's race has no one else to tell."""

    async def leave(self) -> None:
        await self.replica.change(partial(seating.retire, id=self.pipeline.seat.id))
        await self.attendee.leave()

    def vacate(self, for_good: bool) -> None:
        self.attendee.feed.runs.remove(self._run)
        super().vacate(for_good)
        self.attendee.vacate(for_good)
