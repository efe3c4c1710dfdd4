"""What a client knows, as replies change it. No I/O."""

import time

from samedeal_client.race import Race
from samedeal_protocol.api import Leaderboard
from samedeal_protocol.replies import (
    AnyReply,
    BotOffered,
    Followed,
    Left,
    Pong,
    Queued,
    Snapshot,
    Welcome,
)
from samedeal_protocol.requests import Follow, Join, Queue, Watch


class State:
    def __init__(self) -> None:
        self.welcome: Welcome | None = None
        self.race: Race | None = None  # the latest, even once it is left
        self.queued: Queued | None = None
        self.bot_offered = False
        self.following: Follow | None = None
        self.leaderboard: Leaderboard | None = None
        self._clock_offset = 0.0

    @property
    def now(self) -> int:
        return round(time.monotonic() * 1000 + self._clock_offset)

    @property
    def way_back(self) -> Join | Watch | Queue | None:
        """The request that puts a new connection where the last one was."""
        if self.queued:
            return Queue(variant=self.queued.variant)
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
                self.welcome = reply
            case Snapshot() if self.welcome and not self._is_in(reply.code):
                self._move_on()
                self.race = Race(reply, self.welcome.player.id)
            case Queued():
                self._move_on()
                self.queued = reply
            case BotOffered():
                self.bot_offered = True
            case Left(code=None):
                self.queued, self.bot_offered = None, False
            case Left(reason="no_show") if self.race:
                self.race.apply(reply)
                self.queued = Queued(variant=self.race.variant, since=self.now)  # as is to come
            case Followed():
                self.leaderboard = reply.board
            case _ if self.race and not self.race.left:
                self.race.apply(reply)

    def _is_in(self, code: str) -> bool:
        return self.race is not None and self.race.code == code and not self.race.left

    def _move_on(self) -> None:
        self.queued, self.bot_offered = None, False
        if self.race and not self.race.left:
            message = "You have moved on from this race."
            self.race.apply(Left(code=self.race.code, reason="left", message=message))
