"""The state of a tournament: what its log adds up to."""

from collections import Counter

from samedeal_protocol.tournaments import TournamentOptions, TournamentPhase
from samedeal_server.competition.tournament import events
from samedeal_server.competition.tournament.events import Cause, Entry, RoundScore
from samedeal_server.competition.tournament.field import Field
from samedeal_server.competition.tournament.standings import Entrant, Standings
from samedeal_server.games import VARIANTS, Variant
from samedeal_server.race.stops import RESUME_MS
from samedeal_server.race.uptime import RETURN_MS, Uptime, extended

LAST_CALL_MS = 10_000  # between the host's ending a round and its close
HOLD_MS = 15 * 60 * 1000  # a hold runs out, so that a host who leaves stops nothing for good


class Tournament:
    name: str  # these come with the first entry
    host: str | None
    options: TournamentOptions
    max_entrants: int
    rules: int

    def __init__(self, code: str) -> None:
        self.code = code
        self.seq = self.last_at = 0
        self.revision = 0  # entries other than entering and withdrawing
        self.made_at = self.started_at = 0
        self.entrants: dict[str, Entrant] = {}  # in the order of entry
        self.removed: dict[str, Cause] = {}
        self.withdrawals: Counter[str] = Counter()
        self.seeds: list[int] = []
        self.fields: list[Field] = []  # of the rounds that are scored
        self.phase: TournamentPhase = "waiting"
        self.round = 0
        self.start = self.deadline = 0  # of that round
        self.is_closing = False  # the round is closed, and not yet scored
        self.next_at: int | None = None
        self.is_held = False
        self.holds = 0  # in this break
        self.is_postponed = False  # by the site's stop
        self.is_curtailed = False
        self.uptime = Uptime()  # with the last outage in this log
        self._standings: Standings | None = None

    @property
    def is_knockout(self) -> bool:
        return self.options.format == "knockout"

    @property
    def is_cancelled(self) -> bool:
        return self.phase == "finished" and not self.round

    @property
    def has_next_round(self) -> bool:
        last = self.is_curtailed or self.round >= self.options.rounds
        return not last and self.phase != "finished"

    @property
    def admits_newcomers(self) -> bool:
        """Whether someone who entered now would have a round to play."""
        return self.has_next_round and not (self.is_knockout and self.round)

    @property
    def is_full(self) -> bool:
        return len(self.entrants) >= self.max_entrants

    @property
    def takes_entries(self) -> bool:
        return self.admits_newcomers and not self.is_full

    @property
    def outages_known_until(self) -> int:
        return self.uptime.outages[-1][1] if self.uptime.outages else self.made_at

    @property
    def held_until(self) -> int:
        """When those who lost their connection in the last outage have had time to return."""
        return self.outages_known_until + RETURN_MS if self.uptime.outages else 0

    @property
    def is_next_dealt(self) -> bool:
        return len(self.seeds) > self.round

    @property
    def standings(self) -> Standings:
        self._standings = self._standings or Standings(self.entrants.values(), len(self.fields))
        return self._standings

    def variant(self, round: int) -> Variant:
        return VARIANTS[self.options.variants[(round - 1) % len(self.options.variants)]]

    def time_limit_ms(self, round: int) -> int:
        return self.options.time_limit_ms or self.variant(round).time_limit_ms

    def plays(self, id: str, round: int) -> bool:
        entrant = self.entrants.get(id)
        return entrant is not None and entrant.plays(round)

    def players(self, round: int) -> list[str]:
        return [id for id, entrant in self.entrants.items() if entrant.plays(round)]

    def apply(self, entry: Entry) -> None:
        self.seq, self.last_at, event = entry
        at = entry.at
        self.revision += not isinstance(event, events.Signing)
        match event:
            case events.Announced():
                self.name, self.host, self.options = event.name, event.host, event.options
                self.max_entrants, self.made_at = event.max_entrants, at
                self.next_at, self.rules = event.options.starts_at, event.rules
            case events.Entered(id):
                self._enter(id, at)
            case events.Withdrew(id):
                self.withdrawals[id] += 1
                self._drop(id)
            case events.Removed(id, cause):
                self.removed[id] = cause
                self.withdrawals[id] += 1
                self._drop(id)
                if self.phase == "break" and self._is_decided():
                    self._finish()
            case events.Dealt(seed):
                self.seeds.append(seed)
            case events.Released():
                self.phase, self.round, self.start = "round", self.round + 1, at
                self.deadline = at + self.time_limit_ms(self.round)
                self.started_at = self.started_at or at
                self.next_at, self.is_held, self.holds = None, False, 0
                self.is_postponed = False
            case events.Hurried():
                self.deadline = min(self.deadline, at + LAST_CALL_MS)
            case events.Interrupted(start, end):
                self.uptime = Uptime(((start, end),))
                if self.phase == "round" and not self.is_closing:
                    self.deadline = extended(self.start, self.deadline, (start, end))
            case events.Closed():
                self.is_closing = True
            case events.Scored(scores):
                self._score(scores, at)
            case events.Held(held):
                self.is_held, self.holds = held, self.holds + 1
                rest = self.options.break_ms
                self.next_at = max(self.next_at or 0, at + HOLD_MS) if held else at + rest
            case events.Postponed(postponed):
                self.is_postponed = postponed
                if not postponed:
                    self.next_at = max(self.next_at or 0, at + RESUME_MS)
            case events.Curtailed():
                self.is_curtailed = True
                if self.phase == "round":
                    self._remove_latecomers()
                else:
                    self._finish()
        self.next_at = self.next_at and max(self.next_at, self.held_until)

    def _enter(self, id: str, at: int) -> None:
        if id not in self.entrants and not self.is_full:
            self.removed.pop(id, None)
            self.entrants[id] = Entrant(id, at, self.round + 1)
            if self._standings:
                self._standings.add(id)

    def _drop(self, id: str) -> None:
        if self.entrants.pop(id, None) and self._standings:
            if self.fields:
                self._standings = None
            else:
                del self._standings.places[id]  # all are level, so no other place changes

    def _score(self, scores: tuple[RoundScore, ...], at: int) -> None:
        field = Field(score for score in scores if self.plays(score.id, self.round))
        self.fields.append(field)
        knockout, counts = self.is_knockout, bool(field) or self.rules < 2
        for entrant in self.entrants.values():
            entrant.rank_before = entrant.rank
            if counts and entrant.plays(self.round):
                entrant.count(self.round, field, knockout)
        self._standings, self.is_closing = None, False
        self.phase, self.next_at = "break", at + self.options.break_ms
        if self._is_decided():
            self._finish()

    def _is_decided(self) -> bool:
        deserted = len(self.fields) > 1 and not any(self.fields[-2:])
        won = self.is_knockout and len(self.players(self.round + 1)) <= 1
        return deserted or won or not self.has_next_round

    def _finish(self) -> None:
        self.phase, self.next_at, self.is_held = "finished", None, False
        self.is_postponed = False
        self._remove_latecomers()

    def _remove_latecomers(self) -> None:
        """Remove those who entered for a round that will not be played."""
        if self.round and self.rules >= 2:
            for id in [id for id, each in self.entrants.items() if each.first_round > self.round]:
                self.removed[id] = "late"
                self._drop(id)
