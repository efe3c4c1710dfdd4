"""What a client knows of one race."""

from samedeal_client.errors import refusal
from samedeal_protocol.boards import View
from samedeal_protocol.errors import Refusal
from samedeal_protocol.races import Extra, SeatProgress, SeatState, Standing
from samedeal_protocol.replies import (
    AnyReply,
    Finished,
    Left,
    Moved,
    Progress,
    RematchOffered,
    RematchWithdrawn,
    Snapshot,
    Watchers,
)

# These come with a `status`, and are then cleared by their absence.
_WITH_STATUS = ("through", "through_ms", "gone_at", "idle_at", "left")


class Race:
    """Kept up to date by its client. It holds only what the server has acknowledged."""

    def __init__(self, snapshot: Snapshot, player_id: str) -> None:
        self.code = snapshot.code
        self.standings: list[Standing] | None = None
        self.replay: str | None = None  # the code to share once it is over, which opens no room
        self.pending = False  # this player went first and is through, and there is no result yet
        self.expires: int | None = None  # while pending: when the wait for a rival ends
        self.left: Left | None = None  # why the client is no longer in this race
        self.rematch: str | None = None  # the next race, once someone has asked for it
        self.offer: RematchOffered | None = None  # who asked for it, and whether it is unrated
        self.players: dict[str, SeatState] = {}
        self.rewinds = 0  # how often the store turned out to have lost acknowledged moves
        self.void = 0  # how many moves reached the server only after this player's time was up
        self.n = 0  # the last move applied
        self._player_id = player_id
        self.seed: str | None = None  # once it may be known
        self._take(snapshot)

    @property
    def me(self) -> SeatState | None:
        return self.players.get(self._player_id) if self.role == "player" else None

    @property
    def progress(self) -> int:
        return self.me.progress if self.me else 0

    @property
    def won(self) -> bool:
        """Whether this player's board is cleared."""
        return self.progress == self.goal

    @property
    def playing(self) -> bool:
        """Whether this player may move."""
        if self.me is None or self.left or self.phase != "racing":
            return False
        return self.me.status in (None, "playing") and not self.won

    @property
    def between_races(self) -> bool:
        """Whether this is the wait for a later race of a match."""
        return self.phase == "lobby" and self.match is not None and self.match.number > 1

    def place_of(self, seat: SeatState) -> int:
        """The place that the standings would give if the race closed now."""
        return 1 + sum(_order(other) < _order(seat) for other in self.players.values())

    @property
    def to_beat(self) -> int | None:
        """The best progress of the rivals who are through, until this player is ahead of them."""
        me = self.me
        if me is None or not self.playing:
            return None
        through = (seat for seat in self.players.values() if seat.status not in (None, "playing"))
        return max((seat.best or 0 for seat in through if _order(seat) <= _order(me)), default=None)

    def apply(self, reply: AnyReply) -> None:
        match reply:
            case Snapshot():
                self._take(reply)
            case Moved():
                self._move(reply)
            case Progress():
                self._advance(reply)
            case Finished() if reply.code == self.code:
                self.phase = "finished"
                self.standings, self.seed = reply.standings, reply.seed
                self.replay, self.pending, self.expires = reply.replay, reply.pending, reply.expires
                self.ending, self.match = reply.ending, reply.match
            case Left() if reply.code == self.code:
                self.left = reply
            case RematchOffered():
                self.rematch, self.offer = reply.code, reply
            case RematchWithdrawn():
                self.rematch = self.offer = None
            case Watchers():
                self.watchers = reply.count

    def _take(self, snapshot: Snapshot) -> None:
        self.variant = snapshot.variant
        self.phase = snapshot.phase
        self.role = snapshot.role
        self.room = snapshot.room
        self.goal = snapshot.goal
        self.host = snapshot.host
        self.commitment = snapshot.commitment
        self.seq = snapshot.seq
        self.start = snapshot.start
        self.deadline = snapshot.deadline
        self.outage = snapshot.outage
        self.postponed = bool(snapshot.postponed)  # until the site's announced stop has ended
        self.watchers = snapshot.watchers
        self.rematch = snapshot.rematch
        self.offer = self.offer if snapshot.rematch else None
        self.ending = snapshot.ending
        self.pending |= bool(snapshot.pending)  # until the standings of the close come
        self.match = snapshot.match
        self.players = {
            seat.id: seat.model_copy(update=_best(self.players.get(seat.id), seat))
            for seat in snapshot.players
        }
        if snapshot.phase != "finished":
            self.standings = None

        you = snapshot.you
        n = you.n if you else 0
        if n < self.n and snapshot.role == "player":
            self.rewinds += 1
        self.n = n
        self.board: View | None = you.board if you else None
        self.legal: list[str] = you.legal if you else []
        self.also: list[Extra] = you.also if you else []
        self.solved = bool(you and you.solved)  # whether a collect would win
        self.stuck = bool(you and you.stuck)  # whether no move but undo can gain anything
        self.seed = (you and you.seed) or self.seed

    def _move(self, moved: Moved) -> None:
        # A snapshot may already have held this move.
        if self.board is None or moved.n != self.n + 1:
            return
        self.n = moved.n
        self.board = moved.change.applied_to(self.board)
        self.legal, self.also, self.solved = moved.legal, moved.also, bool(moved.solved)
        self.stuck = bool(moved.stuck)
        if me := self.me:
            best = _best(me, SeatProgress(id=me.id, progress=moved.progress, ms=moved.best_ms))
            self.players[me.id] = me.model_copy(update={"progress": moved.progress, **best})

    def _advance(self, frame: Progress) -> None:
        self.seq = frame.seq
        for news in frame.players:
            seat = self.players.get(news.id)
            if seat is None:
                continue
            changes = {field: value for field, value in news if value is not None}
            if news.status:
                changes |= {field: getattr(news, field) for field in _WITH_STATUS}
            changes |= _best(seat, news)
            if seat is self.me:  # `moved` is never older, and goes with the board
                del changes["progress"], changes["best"], changes["best_ms"]
            self.players[seat.id] = seat.model_copy(update=changes)


def _order(seat: SeatState) -> tuple[int, int]:
    return -(seat.best or 0), seat.best_ms or 0


def _best(known: SeatState | None, news: SeatProgress) -> dict[str, int]:
    """A seat's best progress and its time, which the server states only if they cannot be told."""
    best, ms = (known.best or 0, known.best_ms or 0) if known else (0, 0)
    if news.best is not None:
        best, ms = news.best, news.best_ms or 0
    elif news.ms is not None and news.progress > best:
        best, ms = news.progress, news.ms
    return {"best": best, "best_ms": ms}


def seat_lost(race: Race | None) -> Refusal:
    if race is None or race.left is None:
        return Refusal("not_seated", "You are not in a race.")
    code = "seat_taken" if race.left.reason == "replaced" else "not_seated"
    return refusal(code, race.left.message)
