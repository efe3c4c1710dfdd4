"""The parts that messages about a race are made of."""

from typing import Literal, TypeAlias

from samedeal_protocol.base import Model, Open
from samedeal_protocol.boards import AnyView, Fits, Step

Phase: TypeAlias = Literal["lobby", "countdown", "racing", "finished"]
Kind: TypeAlias = Literal["room", "solo", "quick", "daily", "practice", "ghost"]
Difficulty: TypeAlias = Literal["easy", "medium", "hard"]
BotLevel: TypeAlias = Literal["beginner", "regular", "expert"]
Period: TypeAlias = Literal["daily", "weekly", "monthly"]
Reaction: TypeAlias = Literal["good_luck", "well_played", "wow", "oops", "thanks"]
Extra: TypeAlias = Literal["undo", "redo", "collect"]
Status: TypeAlias = Literal["playing", "won", "done"]

MAX_SEATS = 8


class Player(Model):
    id: str
    name: str


class Game(Model):
    name: str
    title: str
    goal: int  # the progress of a won board
    time_limit_ms: int
    fits: Fits
    family: str | None = None  # names the clients' module; a protocol 1 server sends none


class Rating(Model):
    value: int
    provisional: bool


class Room(Model):
    kind: Open[Kind]  # "practice" is an unranked try at a daily
    seats: int
    time_limit_ms: int | None = None
    undo: bool
    hints: bool
    sealed: bool
    listed: bool
    rated: bool
    seed_chosen: bool
    difficulty: Open[Difficulty] | None = None  # of the deal, whether or not the host chose it
    difficulty_chosen: bool = False
    date: str | None = None  # of a daily
    opens: int | None = None  # when a daily's seed, replay and analysis may be shown


class SeatProgress(Model):
    """Fields after `progress` are sent only for a player about whom there is news."""

    id: str
    progress: int
    ms: int | None = None  # the time of the last move
    status: Open[Status] | None = None
    connected: bool | None = None
    # For rivals in an open race. TriPeaks: [cleared slots as bits, cards in the stock].
    # Yukon: face-down and face-up counts, pile after pile.
    shape: list[int] | None = None
    board: AnyView | None = None  # for spectators of an open race


class SeatState(SeatProgress):
    name: str
    ready: bool
    bot: Open[BotLevel] | None = None
    ghost: bool = False
    rating: Rating | None = None
    timeline: list[tuple[int, int]] | None = None  # for spectators: (ms, progress) so far


class You(Model):
    n: int
    board: AnyView
    legal: list[str]
    also: list[Open[Extra]]  # which of undo, redo and collect would be accepted
    solved: bool = False  # collect would win
    aided: bool = False
    undos: int = 0
    seed: str | None = None  # in a solo game


class RatingChange(Model):
    before: int
    after: int
    provisional: bool


class Standing(Model):
    id: str
    name: str
    place: int
    progress: int
    ms: int
    won: bool
    moves: int
    undos: int
    aided: bool
    bot: Open[BotLevel] | None = None
    ghost: bool = False
    rating: RatingChange | None = None


class Line(Model):
    """A winning line to step through."""

    origin: Open[Literal["start", "stop"]]  # the deal, or where the player stopped
    board: AnyView
    steps: list[Step]
