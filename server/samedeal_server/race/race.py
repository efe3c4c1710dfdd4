"""The state of a race: what its log adds up to."""

from dataclasses import replace

from samedeal_protocol.races import Phase
from samedeal_server.games import VARIANTS, Board, Variant, board_from_seed
from samedeal_server.race import events
from samedeal_server.race.events import Deal, Entry, Opened, Rules, Transition
from samedeal_server.race.origins import Origin
from samedeal_server.race.run import Run
from samedeal_server.race.seat import Seat
from samedeal_server.race.stops import RESUME_MS, Stop
from samedeal_server.race.uptime import RETURN_MS, Uptime, extended

COUNTDOWN_MS = 3000
_SHARED_START_MS = 60_000  # races that share a deal start within this of each other


class Race:
    opened: Opened  # these come with the first entry
    rules: Rules
    deal: Deal
    origin: Origin
    board: Board

    def __init__(self, code: str) -> None:
        self.code = code
        self.seq = 0  # entries applied
        self.revision = 0  # those that were not moves
        self.last_at = 0
        self.phase: Phase = "lobby"
        self.cancelled = False
        self.seats: dict[str, Seat] = {}
        self.unseated: set[str] = set()
        self.barred: set[str] = set()
        self.start = 0
        self.closed_at = 0
        # If someone went first, `start` and `deadline` are those of whoever was dealt last.
        self.first: Seat | None = None
        self.went_first_at = self.recorded_at = 0
        self.asked_at = 0  # when the idle were asked whether they still play, until one answers
        self.deadline: int | None = None
        self.changed_at = 0  # by the last transition other than an outage
        self.uptime = Uptime()  # with the outages in this log
        self.outages_known_until = 0
        self._expires = 0
        self.is_postponed = False
        self._resumes_at = 0
        # These three depend on more than this race, so they are not in its log.
        self.is_unsealed = False
        self.site_uptime = Uptime()
        self.site_stop: Stop | None = None

    @property
    def variant(self) -> Variant:
        return VARIANTS[self.rules.variant]

    @property
    def time_limit_ms(self) -> int | None:
        """The limit in the rules, plus the time that outages added to it."""
        limit = self.rules.time_limit_ms
        return max(limit, self.deadline - self.start) if limit and self.deadline else limit

    @property
    def own_limit_ms(self) -> int:
        """The time that each seat has on a clock of its own."""
        return self.rules.time_limit_ms or self.variant.time_limit_ms

    @property
    def taker(self) -> Seat | None:
        """Whoever races the run of the player who went first."""
        others = (seat for seat in self.seats.values() if seat is not self.first)
        return next(others, None) if self.first else None

    @property
    def held_until(self) -> int:
        """When those who lost their connection in the last outage have had time to return."""
        return self.uptime.outages[-1][1] + RETURN_MS if self.uptime.outages else 0

    @property
    def starts_by(self) -> int | None:
        starts_by = self.origin.starts_by
        return starts_by and max(starts_by, self.held_until, self._resumes_at)

    @property
    def expires(self) -> int:
        return max(self.opened.expires, self._expires)

    @property
    def opens(self) -> int | None:
        """When the deal stops being secret. An outage extends this as it does the races on it."""
        if (opens := self.deal.opens) is None:
            return None
        running_ms = self.variant.time_limit_ms + (_SHARED_START_MS if self.deal.shared_by else 0)
        return self.site_uptime.after(opens - running_ms, running_ms)

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats.values() if seat.person]

    @property
    def host(self) -> str | None:
        """The first seated, or the next while they are away for long."""
        present_first = sorted(self.people, key=lambda seat: seat.departed)
        return present_first[0].id if present_first and self.origin.is_hosted else None

    @property
    def autoplayed(self) -> list[Seat]:
        """The bots and ghosts that have still to play."""
        seats = self.seats.values() if self.phase in ("countdown", "racing") else ()
        return [seat for seat in seats if not seat.person and seat.status == "playing"]

    @property
    def is_attended(self) -> bool:
        return any(seat.connected for seat in self.people)

    def has(self, id: str) -> bool:
        return id in self.seats

    def is_secret(self, now: int) -> bool:
        """Whether the deal must stay hidden from others, even after the close."""
        if self.first:
            return self.phase != "finished"
        return not self.is_unsealed and (self.origin.is_secret or now < (self.opens or 0))

    def apply(self, entry: Entry, run: Run | None = None) -> None:
        self.seq, self.last_at, event = entry
        if isinstance(event, events.Moved):
            seat = self.seats[event.id]
            seat.play(self.last_at - (seat.start or self.start), event.move, event.played, run)
            seat.active_at = self.last_at
            if self.asked_at and seat.person:
                self.asked_at = 0
        else:
            self.revision += 1
            self.outages_known_until = self.outages_known_until or self.last_at
            if not isinstance(event, events.Interrupted):
                self.changed_at = self.last_at
            self._transition(event)

    def deadline_after(self, outage: events.Interrupted) -> int | None:
        if self.phase != "racing" or self.deadline is None:
            return self.deadline
        return extended(self.start, self.deadline, (outage.start, outage.end))

    def starts_after(self, outage: events.Interrupted) -> dict[Seat, int]:
        """The new start of each seat whose own clock was running."""
        limit = self.own_limit_ms
        return {
            seat: extended(seat.start, seat.start + limit, (outage.start, outage.end)) - limit
            for seat in self.seats.values()
            if seat.has_cards and seat.status == "playing"
        }

    def _transition(self, event: Transition) -> None:
        match event:
            case events.Opened():
                self._open(event)
            case events.Seated(id, name, ready, bot, skill, machine):
                self.seats[id] = Seat(id, name, Run(self.board), ready, bot, skill, machine)
                self.seats[id].seated_at = self.seats[id].away_since = self.last_at
            case events.Unseated(id):
                del self.seats[id]
                self.unseated.add(id)
            case events.Barred(id):
                self.barred.add(id)
            case events.Departed(id):
                self.seats[id].departed = True
            case events.Renamed(id, name, machine):
                self.seats[id].name, self.seats[id].machine = name, machine
                self.seats[id].changes += 1
            case events.Readied(id, ready):
                self.seats[id].ready = ready
            case events.Connected(id, process, tab):
                seat = self.seats[id]
                if seat.epoch and self.phase == "racing":
                    seat.returns += (seat.run.n,)
                seat.epoch, seat.connected, seat.departed = self.revision, True, False
                seat.process, seat.tab, seat.is_back = process, tab, True
                seat.changes += 1
                self._withdraw_question(seat)
            case events.PresenceChanged(id, connected):
                seat = self.seats[id]
                seat.connected, seat.away_since = connected, self.last_at
                seat.departed &= not connected
                self._withdraw_question(seat)
            case events.CountedDown():
                self._begin("countdown", self.last_at + COUNTDOWN_MS)
            case events.Started():
                carried_ms = max((seat.last_ms for seat in self.seats.values()), default=0)
                self._begin("racing", self.last_at - carried_ms)
            case events.WentFirst(id):
                self.first, self.went_first_at = self.seats[id], self.last_at
                self._start_clock(self.first, self.last_at)
            case events.Recorded(id):
                seat, self.recorded_at = self.seats[id], self.last_at
                if seat.status == "playing":
                    seat.retired, seat.out_of_time, seat.retired_ms = True, True, self.own_limit_ms
            case events.TookUp(id):
                self.seats[id].start = self.last_at + COUNTDOWN_MS
            case events.Dealt(id):
                self._start_clock(self.seats[id], self.last_at)
            case events.Timed(start, deadline):
                self.phase, self.start, self.deadline = "racing", start, deadline
            case events.Interrupted():
                self._interrupt(event)
            case events.Postponed(postponed):
                self._postpone(postponed)
            case events.Carried(id, moves):
                for move in moves:
                    self.seats[id].play(*move)
            case events.Aided(id):
                self.seats[id].aided = True
            case events.Retired(id, gone, idle):
                seat = self.seats[id]
                seat.retired, seat.gone, seat.idle = True, gone, idle
                seat.retired_ms = max(self.last_at - (seat.start or self.start), seat.last_ms)
            case events.Asked():
                self.asked_at = self.last_at
            case events.Stayed(id):
                self.seats[id].active_at, self.asked_at = self.last_at, 0
            case events.Closed():
                self.phase, self.closed_at = "finished", self.last_at
            case events.Reassessed(id, skill):
                self.seats[id].skill = skill
            case events.Rated(id, skill):
                self.seats[id].new_skill = skill
            case events.Rebased():
                self.seats[event.id].rebased = event
            case events.Cancelled():
                self.phase, self.cancelled, self.is_postponed = "finished", True, False

    def _begin(self, phase: Phase, start: int) -> None:
        limit, self.is_postponed = self.rules.time_limit_ms, False
        self.phase, self.start, self.deadline = phase, start, start + limit if limit else None

    def _start_clock(self, seat: Seat, start: int) -> None:
        seat.start, seat.has_cards = start, True
        self._begin("racing", start)

    def _interrupt(self, outage: events.Interrupted) -> None:
        for seat, start in self.starts_after(outage).items():
            seat.pauses += ((len(seat.moves), start - seat.start),)
            self._start_clock(seat, start)
        if not self.first:
            self.deadline = self.deadline_after(outage)
        self.uptime = Uptime((*self.uptime.outages, (outage.start, outage.end)))
        self.outages_known_until = outage.end
        for seat in self.people:
            seat.is_back = False
        if (taker := self.taker) and taker.start and not taker.has_cards:
            taker.start = max(taker.start, self.held_until)
        elif self.phase == "countdown":
            self._begin("countdown", max(self.start, self.held_until))
        elif self.phase == "lobby" and self.rules.seats > 1 and outage.start < self.expires:
            # Not a game for one: a daily must begin on its day.
            later = self.expires + outage.end - outage.start
            self._expires = max(later, self.held_until + COUNTDOWN_MS)

    def _postpone(self, postponed: bool) -> None:
        self.is_postponed = postponed
        if (starts_by := self.origin.starts_by) and not postponed:
            self._resumes_at = self.last_at + RESUME_MS
            self._expires = self._resumes_at + self.opened.expires - starts_by

    def _withdraw_question(self, seat: Seat) -> None:
        """A player whose connection has changed may not have seen it, and is asked afresh."""
        if seat.person and seat.status == "playing":
            self.asked_at = 0

    def _open(self, opened: Opened) -> None:
        # Nobody starts on rules that they have not seen, but the number of seats is no rule.
        if self.seats and with_seats(opened, self.rules.seats) != self.opened:
            for seat in self.people:
                seat.ready = False
        self.opened = opened
        self.rules, self.deal, self.origin = opened.rules, opened.deal, opened.origin
        self.board = board_from_seed(opened.rules.variant, opened.deal.seed)
        for seat in self.seats.values():
            seat.run = Run(self.board)


def with_seats(opened: Opened, seats: int) -> Opened:
    return replace(opened, rules=replace(opened.rules, seats=seats))
