"""The parts that messages about a race are made of."""

from typing import Literal, TypeAlias

from samedeal_protocol.base import Model, Open
from samedeal_protocol.boards import AnyView, Fits, Step

Phase: TypeAlias = Literal["lobby", "countdown", "racing", "finished"]
Kind: TypeAlias = Literal["room", "solo", "quick", "daily", "practice", "ghost", "tournament"]
Difficulty: TypeAlias = Literal["easy", "medium", "hard"]
BotLevel: TypeAlias = Literal["beginner", "regular", "expert"]
Period: TypeAlias = Literal["daily", "weekly", "monthly"]
PlayerField: TypeAlias = Literal["people", "machines", "all"]  # who a ranking lists
Reaction: TypeAlias = Literal["good_luck", "well_played", "wow", "oops", "thanks"]
Extra: TypeAlias = Literal["undo", "redo", "collect"]
Status: TypeAlias = Literal["playing", "won", "done"]
# Why a seat is through: "gone" is a minute's absence, "idle" that the player was asked and did
# not answer, "beaten" that all the others had won.
Through: TypeAlias = Literal["won", "done", "gone", "idle", "time", "beaten"]
# Why a race closed: "decided" is that all but one had won, "through" that nobody was playing.
Ending: TypeAlias = Literal["decided", "time", "through"]
MatchEnding: TypeAlias = Literal["won", "deserted", "no_progress"]

MAX_SEATS = 8
MAX_FIRST_TO = 9
MAX_WAITING_RUNS = 3  # of one player in one game


class Player(Model):
    id: str
    name: str
    machine: bool = False  # it has said that it is one, or has a marked run


class Game(Model):
    name: str
    title: str
    goal: int  # the progress of a won board
    time_limit_ms: int
    fits: Fits
    family: str  # names the clients' module


class Rating(Model):
    value: int
    provisional: bool


class Room(Model):
    kind: Open[Kind]  # "practice" is an unranked try at a daily, or a race that is carried on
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
    seed: str | None = None  # the deal's number, for the host of a lobby in which it was chosen
    carries_on: str | None = None  # the race whose position this practice began with
    retried_at: int | None = None  # the `n` of that position, if `retry` asked for it
    first_to: int | None = None
    first: str | None = None  # the player who went first, if each races on a clock of their own
    kept_for: str | None = None  # while your run waits: whom it is for, in a challenge or rematch
    challenged: str | None = None  # the id of the player for whom the other seat is kept
    tournament: str | None = None  # the one that this race belongs to,
    round: int | None = None  # and in which round


class Outage(Model):
    """A time in which no server could take a move. It is added to every limit that was running."""

    start: int
    end: int


class Match(Model):
    """The score. It counts a race from the moment that race closes."""

    first_to: int
    wins: dict[str, int]  # of everyone who is or was in the match
    winner: str | None = None
    ending: Open[MatchEnding] | None = None  # null while the match goes on
    number: int = 1  # of this race
    previous: str | None = None  # the race before this one
    next_at: int | None = None  # between races: when the countdown begins at the latest


class SeatProgress(Model):
    """Fields after `progress` are sent only for a player about whom there is news."""

    id: str
    progress: int
    ms: int | None = None  # the time of the last move
    # What the standings go by. Without them, a `progress` above the best so far is the new best,
    # reached at `ms`.
    best: int | None = None
    best_ms: int | None = None
    # These come together. Where there is a `status`, the absence of the others means "none".
    status: Open[Status] | None = None
    connected: bool | None = None
    through: Open[Through] | None = None
    through_ms: int | None = None
    gone_at: int | None = None  # the others are waiting: when this player is through, if not back
    idle_at: int | None = None  # likewise, if this player neither moves nor sends `stay`
    left: bool | None = None  # the player has left the race, and is not reconnecting
    # For rivals in an open race. TriPeaks: [cleared slots as bits, cards in the stock].
    # Yukon: face-down and face-up counts, pile after pile.
    shape: list[int] | None = None
    board: AnyView | None = None  # for spectators of an open race


class SeatState(SeatProgress):
    name: str
    ready: bool
    bot: Open[BotLevel] | None = None
    ghost: bool = False
    recorded: bool | None = None  # this rival went first: their progress is played back,
    recorded_at: int | None = None  # from a run that began at this time
    machine: bool = False
    played_on: bool | None = None  # a bot or ghost reached its best after every person was through
    rating: Rating | None = None
    timeline: list[tuple[int, int]] | None = None  # for spectators: (ms, progress) so far


class You(Model):
    n: int
    board: AnyView
    legal: list[str]
    also: list[Open[Extra]]  # which of undo, redo and collect would be accepted
    solved: bool = False  # collect would win
    stuck: bool = False  # no move but undo can gain anything, going by the face-up cards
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
    machine: bool = False
    marked: bool = False  # this run is one that no person could have made


class Line(Model):
    """A winning line to step through."""

    # The deal, where the player stopped, or the last position from which a win was found.
    origin: Open[Literal["start", "stop", "last_winnable"]]
    board: AnyView
    steps: list[Step]
