"""What a tournament's log is made of.

These are stored, less any field at its default, so keep names and defaults. No player's name is.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from samedeal_protocol.tournaments import TournamentOptions
from samedeal_server.race.log import LogEntry

Cause: TypeAlias = Literal["host", "machine", "banned", "club", "late"]

# A tournament keeps the version of the rules under which it was announced, so no result changes.
# From 2, a round in which nobody scores moves nobody, and those left with no round are removed.
RULES = 2


class RoundScore(NamedTuple):
    """How far an entrant got in a round, and in which race."""

    id: str
    code: str
    progress: int = 0
    ms: int = 0


@dataclass(frozen=True, slots=True)
class Announced:
    name: str
    options: TournamentOptions
    max_entrants: int
    host: str | None = None
    rules: int = 1


@dataclass(frozen=True, slots=True)
class Entered:
    id: str


@dataclass(frozen=True, slots=True)
class Withdrew:
    id: str


@dataclass(frozen=True, slots=True)
class Removed:
    id: str
    cause: Cause = "host"


@dataclass(frozen=True, slots=True)
class Dealt:
    """The deal of the next round that has none."""

    seed: int


@dataclass(frozen=True, slots=True)
class Released:
    """The next round begins."""


@dataclass(frozen=True, slots=True)
class Hurried:
    """The host ends the round, after a last few seconds."""


@dataclass(frozen=True, slots=True)
class Interrupted:
    """No server could take a move between these times."""

    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Closed:
    """The round takes no more players. Its races are closed next, and then it is scored."""


@dataclass(frozen=True, slots=True)
class Scored:
    scores: tuple[RoundScore, ...]


@dataclass(frozen=True, slots=True)
class Held:
    held: bool = True


@dataclass(frozen=True, slots=True)
class Postponed:
    """The next round waits for the end of the site's announced stop, or no longer does."""

    postponed: bool = True


@dataclass(frozen=True, slots=True)
class Curtailed:
    """No further round begins. A tournament that has had none is deleted."""


# Thousands may come at once, so these do not wait for each other, and any order of them is valid.
Signing: TypeAlias = Entered | Withdrew
Event: TypeAlias = (
    Announced
    | Signing
    | Removed
    | Dealt
    | Released
    | Hurried
    | Interrupted
    | Closed
    | Scored
    | Held
    | Postponed
    | Curtailed
)

Entry = LogEntry[Event]
