"""What a race's log is made of.

These are stored, less any field at its default, so keep names and defaults. A new field or event
can be written only once `store.format` says that no older release is running.
"""

from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from samedeal_protocol.base import Open
from samedeal_protocol.races import BotLevel, Difficulty, Kind, Rating

GHOST_PREFIX = "ghost-"  # a ghost's seat is named after the player who made the run


@dataclass(frozen=True, slots=True)
class Score:
    """How a match stands."""

    first_to: int
    wins: tuple[tuple[str, int], ...] = ()
    played: int = 0
    idle: int = 0  # the last races in a row in which nobody made progress


@dataclass(frozen=True, slots=True, kw_only=True)
class Terms:
    """All that sets one race apart from another. Modes differ only in these."""

    kind: Open[Kind]
    variant: str
    seed: int
    expires: int  # a lobby that has not started by then is cancelled
    seats: int = 2
    time_limit_ms: int | None = None
    undo: bool = True
    hints: bool = False
    sealed: bool = False
    listed: bool = False
    rated: bool = False
    hosted: bool = False  # anyone may take a free seat, and the first seated sets the terms
    invited: tuple[str, ...] = ()  # free seats are kept for these players
    invited_until: int = 0
    seed_chosen: bool = False
    seed_shown: bool = False
    difficulty: Open[Difficulty] | None = None
    difficulty_chosen: bool = False
    play_out: bool = False  # the last player may finish after all the others have won
    date: str | None = None
    opens: int | None = None  # until then the deal is secret, even after the close
    shared_by: int = 0  # races that were given this deal at once; it opens when all are over
    ghost_of: str | None = None  # the race in which the ghost's run was made
    carries_on: str | None = None  # the race whose position this one begins with
    score: Score | None = None  # of the match, before this race
    previous: str | None = None  # the match's race before this one
    starts_by: int | None = None  # from then on the lobby waits for nobody
    tournament: str | None = None  # the one that this race is an entrant's run in,
    round: int = 0  # and in which round
    later: tuple[tuple[str, Any], ...] = ()  # fields that a later release wrote

    @property
    def is_ranked(self) -> bool:
        return self.rated or self.kind == "daily" or self.tournament is not None


@dataclass(frozen=True, slots=True)
class Skill:
    rating: int = 1500
    sigma: float = 350.0
    games: int = 0

    @property
    def shown(self) -> Rating:
        return Rating(value=self.rating, provisional=self.games < 10)


@dataclass(frozen=True, slots=True)
class Opened:
    """The first event, and the host's every change of terms."""

    terms: Terms


@dataclass(frozen=True, slots=True)
class Seated:
    id: str
    name: str = ""
    ready: bool = False
    bot: BotLevel | None = None
    skill: Skill | None = None
    machine: bool = False


@dataclass(frozen=True, slots=True)
class Unseated:
    id: str


@dataclass(frozen=True, slots=True)
class Barred:
    """The host removed this player, who may not take a seat again."""

    id: str


@dataclass(frozen=True, slots=True)
class Departed:
    """The player has left. Until they return, they are no host, and have no seat in a next race."""

    id: str


@dataclass(frozen=True, slots=True)
class Renamed:
    id: str
    name: str = ""
    machine: bool = False


@dataclass(frozen=True, slots=True)
class Readied:
    id: str
    ready: bool = True


@dataclass(frozen=True, slots=True)
class Connected:
    """A connection takes the seat. This raises its epoch, which shuts out the one before."""

    id: str
    process: str = ""
    tab: str | None = None


@dataclass(frozen=True, slots=True)
class PresenceChanged:
    id: str
    connected: bool = False


@dataclass(frozen=True, slots=True)
class CountedDown:
    pass


@dataclass(frozen=True, slots=True)
class Started:
    pass


@dataclass(frozen=True, slots=True)
class Timed:
    """The race runs on its round's clock, which may have started already, and may be cut short."""

    start: int
    deadline: int


@dataclass(frozen=True, slots=True)
class Interrupted:
    """No server could take a move between these times."""

    start: int
    end: int


class Moved(NamedTuple):
    id: str
    move: str
    played: tuple[str, ...] = ()  # the plain moves that a collect stood for


@dataclass(frozen=True, slots=True)
class Carried:
    """The seat begins with the moves that it made in another race."""

    id: str
    moves: tuple[tuple[int, str, tuple[str, ...]], ...]


@dataclass(frozen=True, slots=True)
class Aided:
    id: str


@dataclass(frozen=True, slots=True)
class Retired:
    id: str
    gone: bool = False  # the player did not choose to: they were away for too long,
    idle: bool = False  # or did not answer when asked


@dataclass(frozen=True, slots=True)
class Asked:
    """Those who hold the others up are asked whether they are still playing."""


@dataclass(frozen=True, slots=True)
class Stayed:
    """The player answered that they are."""

    id: str


@dataclass(frozen=True, slots=True)
class Closed:
    pass


@dataclass(frozen=True, slots=True)
class Rated:
    id: str
    skill: Skill


@dataclass(frozen=True, slots=True)
class Rebased:
    """Another race moved the rating while this one ran, so its change began somewhere else."""

    id: str
    before: int
    after: int
    provisional: bool


@dataclass(frozen=True, slots=True)
class Cancelled:
    """The race ends with no result, and is then deleted."""


@dataclass(frozen=True, slots=True)
class Unknown:
    """An event that a later release wrote. It keeps its place in the log, and changes nothing."""


# Everything but a move. These are decided on the whole race, so they are written one at a time.
Transition: TypeAlias = (
    Opened
    | Seated
    | Unseated
    | Barred
    | Departed
    | Renamed
    | Readied
    | Connected
    | PresenceChanged
    | CountedDown
    | Started
    | Timed
    | Interrupted
    | Carried
    | Aided
    | Retired
    | Asked
    | Stayed
    | Closed
    | Rated
    | Rebased
    | Cancelled
    | Unknown
)
Event: TypeAlias = Transition | Moved


class Entry(NamedTuple):
    seq: int
    at: int
    event: Event
