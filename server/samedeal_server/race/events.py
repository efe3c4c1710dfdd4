"""What a race's log is made of.

These are stored, less any field at its default, so keep names and defaults. A new field or event
needs a new store format.
"""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from samedeal_protocol.races import BotLevel, Difficulty, Rating
from samedeal_server.race.log import LogEntry
from samedeal_server.race.origins import AnyOrigin

GHOST_PREFIX = "ghost-"  # a ghost's seat is named after the player who made the run


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """What a room's host can set. A rematch keeps them."""

    variant: str
    seats: int = 2
    time_limit_ms: int | None = None
    undo: bool = True
    hints: bool = False
    sealed: bool = False
    listed: bool = False


@dataclass(frozen=True, slots=True)
class Deal:
    seed: int
    difficulty: Difficulty | None = None
    seed_chosen: bool = False
    difficulty_chosen: bool = False
    opens: int | None = None  # until then it is secret, even after the close
    shared_by: int = 0  # races that were given it at once; it opens when all are over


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
    """The first event, and every change that the host makes in the lobby."""

    rules: Rules
    deal: Deal
    origin: AnyOrigin
    expires: int  # a lobby that has not started by then is cancelled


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
class WentFirst:
    """The player starts alone. From here on, each seat has a clock of its own."""

    id: str


@dataclass(frozen=True, slots=True)
class Recorded:
    """The run of the player who went first is over."""

    id: str


@dataclass(frozen=True, slots=True)
class TookUp:
    """The countdown begins for the player who races that run."""

    id: str


@dataclass(frozen=True, slots=True)
class Dealt:
    """That countdown has ended, and the player is shown the cards."""

    id: str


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


@dataclass(frozen=True, slots=True)
class Postponed:
    """The start waits for the end of the site's announced stop, or no longer does."""

    postponed: bool = True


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
class Reassessed:
    """The player's rating at the close, as the one that they sat down with may be days old."""

    id: str
    skill: Skill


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
    | WentFirst
    | Recorded
    | TookUp
    | Dealt
    | Timed
    | Interrupted
    | Postponed
    | Carried
    | Aided
    | Retired
    | Asked
    | Stayed
    | Closed
    | Reassessed
    | Rated
    | Rebased
    | Cancelled
)
Event: TypeAlias = Transition | Moved

Entry = LogEntry[Event]
