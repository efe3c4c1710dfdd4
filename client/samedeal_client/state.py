"""What a client knows, as replies change it. No I/O."""

import time

from samedeal_client.race import Race
from samedeal_protocol.api import Leaderboard
from samedeal_protocol.inbox import Inbox
from samedeal_protocol.replies import (
    AnyReply,
    BotOffered,
    Followed,
    GoFirstOffered,
    Left,
    Pong,
    Queued,
    Site,
    Snapshot,
    Welcome,
)
from samedeal_protocol.requests import Enter, Follow, Join, Queue, Watch
from samedeal_protocol.tournaments import Tournament, TournamentBoards


class State:
    def __init__(self) -> None:
        self.welcome: Welcome | None = None
        self.site = Site()
        self.race: Race | None = None  # the latest, even once it is left
        self.previous_race: Race | None = None  # in the same match
        self.tournament: Tournament | None = None  # until the client goes somewhere else
        self.tournament_left: Left | None = None
        self.boards: TournamentBoards | None = None
        self.queued: Queued | None = None
        self.queue_closed: Left | None = None  # by the site's stop, until the client moves on
        self.bot_offered = self.go_first_offered = False
        self.following: Follow | None = None
        self.leaderboard: Leaderboard | None = None
        self.inbox: Inbox | None = None
        self.is_inbox_open = False
        self._clock_offset = 0.0

    @property
    def now(self) -> int:
        return round(time.monotonic() * 1000 + self._clock_offset)

    @property
    def way_back(self) -> Enter | Join | Watch | Queue | None:
        """The request that puts a new connection where the last one was."""
        if self.queued:
            return Queue(variant=self.queued.variant)
        if (tournament := self.tournament) and not self.tournament_left:
            if tournament.entered and tournament.phase != "finished":
                return Enter(code=tournament.code, resume=True)
            return Watch(code=tournament.code)
        if self.race is None or self.race.left:
            return None
        if self.race.role != "player":
            return Watch(code=self.race.code)
        return Join(code=self.race.code, resume=True)

    def apply(self, reply: AnyReply) -> None:
        if isinstance(reply, Welcome | Pong | Snapshot):
            self._clock_offset = reply.now - time.monotonic() * 1000
        match reply:
            case Welcome():
                self.welcome, self.site = reply, reply.site
            case Site():
                self.site = reply
            case Snapshot() if self.welcome and not self._is_in(reply.code):
                self._begin(Race(reply, self.welcome.player.id))
            case Tournament():
                self._follow(reply)
            case TournamentBoards():
                self.boards = reply
            case Left() if self.tournament and reply.code == self.tournament.code:
                self.tournament_left = reply
                self._leave_race(reply)
            case Queued():
                self._move_on()
                self.queued = reply
            case BotOffered():
                self.bot_offered = True
            case GoFirstOffered():
                self.go_first_offered = True
            case Left(code=None):
                self._leave_queue()
                self.queue_closed = reply if reply.reason == "stopping" else None
            case Left(reason="no_show") if self.race:
                self.race.apply(reply)
                self.queued = Queued(variant=self.race.variant, since=self.now)  # as is to come
            case Inbox():
                self.inbox = reply
            case Followed():
                self.leaderboard = reply.board
            case _ if self.race and not self.race.left:
                self.race.apply(reply)

    def _is_in(self, code: str) -> bool:
        return self.race is not None and self.race.code == code and not self.race.left

    def _begin(self, race: Race) -> None:
        last, match = self.race, race.match
        goes_on = last and last.match and match and last.match.number < match.number
        if goes_on or self._is_round(race):
            self._close_race()
        else:
            self._move_on()
        self.previous_race = last if last and match and match.previous == last.code else None
        self.race = race

    def _follow(self, tournament: Tournament) -> None:
        known = self.tournament
        if known is None or known.code != tournament.code or self.tournament_left:
            self._move_on()
        self.tournament = tournament
        if tournament.phase != "round":
            self.boards = None
        race = self.race
        if race and self._is_round(race) and not race.standings:
            # A round's snapshot may come just ahead of the word that the round has begun.
            closed = tournament.round - (tournament.phase == "round")
            if (race.room.round or 0) <= closed:
                self._close_race()
            elif not tournament.entered:
                self._leave_race()

    def _is_round(self, race: Race) -> bool:
        ours = self.tournament is not None and self.tournament.code == race.room.tournament
        return ours and race.role == "player"

    def _close_race(self) -> None:
        """The server has gone on, perhaps while the client was offline and missed the close."""
        if self.race and not self.race.left:
            self.race.phase = "finished"
            self._leave_race()

    def _leave_queue(self) -> None:
        self.queued, self.bot_offered, self.go_first_offered = None, False, False

    def _move_on(self) -> None:
        self._leave_queue()
        self.tournament = self.tournament_left = self.boards = self.queue_closed = None
        self._leave_race()

    def _leave_race(self, why: Left | None = None) -> None:
        if self.race and not self.race.left:
            why = why or Left(code=None, reason="left", message="You have moved on from this race.")
            self.race.apply(why.model_copy(update={"code": self.race.code}))
