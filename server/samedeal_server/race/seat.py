"""One player in one race."""

from dataclasses import dataclass, field
from typing import NamedTuple

from samedeal_protocol.races import BotLevel, Rating, Status
from samedeal_server.games import Board
from samedeal_server.race.events import GHOST_PREFIX, Rebased, Skill
from samedeal_server.race.run import Run


class TimedMove(NamedTuple):
    ms: int
    move: str
    played: tuple[str, ...] = ()


@dataclass(slots=True, eq=False)
class Seat:
    id: str
    name: str
    run: Run
    ready: bool = False
    bot: BotLevel | None = None
    skill: Skill | None = None  # going into a rated race
    machine: bool = False
    marked: bool = False  # looked up once the race has finished, as a mark can be cleared
    new_skill: Skill | None = None
    rebased: Rebased | None = None

    seated_at: int = 0
    # Only once someone has gone first. An outage moves the start, so `ms` leaves it out.
    start: int = 0
    has_cards: bool = False
    pauses: tuple[tuple[int, int], ...] = ()  # how many moves were in, and the time left out

    epoch: int = 0
    connected: bool = False
    process: str = ""
    tab: str | None = None
    changes: int = 0  # of connection or name
    away_since: int = 0  # meant only while not connected
    departed: bool = False
    is_back: bool = True  # has connected since the last outage
    active_at: int = 0  # of the last move, or the last answer to being asked
    returns: tuple[int, ...] = ()  # how many moves were in whenever the player connected again

    retired: bool = False
    retired_ms: int = 0
    gone: bool = False
    idle: bool = False
    out_of_time: bool = False  # on its own clock
    aided: bool = False
    dead_end: Board | None = None  # the last that a search in this process proved stuck
    moves: list[TimedMove] = field(default_factory=list)
    progress: int = 0
    timeline: list[tuple[int, int]] = field(default_factory=list)  # (ms, progress) at each change
    best: int = 0
    best_ms: int = 0
    best_n: int = 0  # the move that reached it

    @property
    def ghost(self) -> bool:
        return self.id.startswith(GHOST_PREFIX)

    @property
    def person(self) -> bool:
        return not (self.bot or self.ghost)

    @property
    def rating(self) -> Rating | None:
        return self.skill.shown if self.skill else None

    @property
    def status(self) -> Status:
        return "won" if self.run.board.won else "done" if self.retired else "playing"

    @property
    def last_ms(self) -> int:
        return self.moves[-1].ms if self.moves else 0

    @property
    def moves_in_real_time(self) -> list[TimedMove]:
        """The moves with the outages put back, since a player may have played on offline."""
        moves = self.moves
        for n, ms in self.pauses:
            moves = [*moves[:n], *(move._replace(ms=move.ms + ms) for move in moves[n:])]
        return moves

    @property
    def steps(self) -> list[tuple[str, tuple[str, ...]]]:
        """The moves without their times, as the solver takes them."""
        return [(move, played) for _, move, played in self.moves]

    def play(self, ms: int, move: str, played: tuple[str, ...], run: Run | None = None) -> None:
        """Record a move. Whoever has checked it already passes the `run` that it leads to."""
        self.run = run or self.run.step(move, played)
        ms = max(ms, self.last_ms)  # a clock that is set back earns nothing
        self.moves.append(TimedMove(ms, move, played))
        progress = self.run.board.progress
        if progress != self.progress:
            self.progress = progress
            self.timeline.append((ms, progress))
            if progress > self.best:
                self.best, self.best_ms, self.best_n = progress, ms, self.run.n
