"""Where a race came from: one class for each way into a race, with what only that way needs.

A race never asks which origin it has. It reads the attributes of `Origin`.
"""

from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal, TypeAlias

from pydantic import Discriminator, WrapSerializer

from samedeal_protocol.races import Kind


@dataclass(frozen=True, slots=True)
class MatchScore:
    first_to: int
    wins: tuple[tuple[str, int], ...] = ()
    played: int = 0
    idle: int = 0  # the last races in a row in which nobody made progress


@dataclass(frozen=True, kw_only=True)
class Origin:
    kind: ClassVar[Kind]  # what clients are told
    is_rated: ClassVar[bool] = False
    is_ranked: ClassVar[bool] = False  # its runs are judged, since strangers are ranked by them
    is_blind: ClassVar[bool] = True  # its players cannot have seen the deal, unless they chose it
    is_secret: ClassVar[bool] = False  # until something outside the race opens it
    shows_seed: ClassVar[bool] = False
    has_next_race: ClassVar[bool] = False  # its players are taken on to another
    plays_out: ClassVar[bool] = False  # the last player may finish after all the others have won
    allows_going_first: ClassVar[bool] = False

    @property
    def is_hosted(self) -> bool:
        """Whether anyone may take a free seat, and the first seated sets the rules."""
        return False

    @property
    def starts_by(self) -> int | None:
        """From when the lobby waits for nobody."""
        return None

    @property
    def day(self) -> str | None:
        """The date of the daily whose deal this is."""
        return None

    @property
    def invitees(self) -> tuple[str, ...]:
        """Those for whom the lobby's seats are kept, beginning with the one who asked."""
        return ()

    @property
    def challenged(self) -> str | None:
        """The player for whom a challenge keeps its second seat."""
        return None

    def keeps_seats_from(self, id: str, now: int) -> bool:
        return False

    def details(self, is_player: bool) -> dict[str, Any]:
        """The fields of a snapshot's `room` that only this origin has."""
        return {}


@dataclass(frozen=True, kw_only=True)
class Room(Origin):
    kind = "room"
    allows_going_first = True
    tag: Literal["room"] = "room"
    invited: tuple[str, ...] = ()  # to a rematch or a challenge, whose seats are kept for them
    invited_until: int = 0
    is_challenge: bool = False

    @property
    def is_hosted(self) -> bool:
        return True

    @property
    def invitees(self) -> tuple[str, ...]:
        return self.invited

    @property
    def challenged(self) -> str | None:
        return self.invited[1] if self.is_challenge else None

    def keeps_seats_from(self, id: str, now: int) -> bool:
        return (self.is_challenge or now < self.invited_until) and id not in self.invited

    def details(self, is_player: bool) -> dict[str, Any]:
        return {"challenged": self.challenged}


@dataclass(frozen=True, kw_only=True)
class Match(Origin):
    """One race of a match. The first begins as a room, and each later one after a break."""

    kind = "room"
    has_next_race = True
    tag: Literal["match"] = "match"
    score: MatchScore  # before this race
    room: Room | None = None
    previous: str | None = None
    break_ends: int | None = None

    @property
    def is_hosted(self) -> bool:
        return self.room is not None

    @property
    def starts_by(self) -> int | None:
        return self.break_ends

    @property
    def invitees(self) -> tuple[str, ...]:
        return self.room.invitees if self.room else ()

    @property
    def challenged(self) -> str | None:
        return self.room.challenged if self.room else None

    def keeps_seats_from(self, id: str, now: int) -> bool:
        return self.room is not None and self.room.keeps_seats_from(id, now)

    def details(self, is_player: bool) -> dict[str, Any]:
        return {"first_to": self.score.first_to, "challenged": self.challenged}


@dataclass(frozen=True, kw_only=True)
class Solo(Origin):
    kind = "solo"
    shows_seed = True
    tag: Literal["solo"] = "solo"


@dataclass(frozen=True, kw_only=True)
class Practice(Origin):
    kind = "practice"
    shows_seed = True
    is_blind = False
    tag: Literal["practice"] = "practice"
    date: str | None = None
    carries_on: str | None = None  # the race whose position this one begins with

    @property
    def day(self) -> str | None:
        return self.date

    def details(self, is_player: bool) -> dict[str, Any]:
        return {"carries_on": self.carries_on if is_player else None}  # it may be a room's code


@dataclass(frozen=True, kw_only=True)
class Retry(Origin):
    """Practice from a position in one of the player's own runs. It leaves no result."""

    kind = "practice"
    shows_seed = True
    is_blind = False
    tag: Literal["retry"] = "retry"
    source: str  # the race of that run
    n: int  # how many of its moves were kept

    def details(self, is_player: bool) -> dict[str, Any]:
        source = self.source if is_player else None  # it may be a room's code
        return {"carries_on": source, "retried_at": self.n}


@dataclass(frozen=True, kw_only=True)
class Daily(Origin):
    kind = "daily"
    shows_seed = is_ranked = True
    tag: Literal["daily"] = "daily"
    date: str

    @property
    def day(self) -> str:
        return self.date


@dataclass(frozen=True, kw_only=True)
class QuickMatch(Origin):
    kind = "quick"
    is_rated = is_ranked = allows_going_first = True
    tag: Literal["quick"] = "quick"


@dataclass(frozen=True, kw_only=True)
class Ghost(Origin):
    kind = "ghost"
    plays_out = True
    is_blind = False
    tag: Literal["ghost"] = "ghost"
    source: str  # the race in which the ghost's run was made


@dataclass(frozen=True, kw_only=True)
class Round(Origin):
    """An entrant's run in a tournament's round."""

    kind = "tournament"
    is_ranked = is_secret = True
    tag: Literal["round"] = "round"
    tournament: str
    number: int

    def details(self, is_player: bool) -> dict[str, Any]:
        # The tournament's code may be private.
        return {"tournament": self.tournament if is_player else None, "round": self.number}


AnyOrigin: TypeAlias = Annotated[
    Room | Match | Solo | Practice | Retry | Daily | QuickMatch | Ghost | Round,
    Discriminator("tag"),
    WrapSerializer(lambda origin, fields: {"tag": origin.tag} | fields(origin)),  # not a default
]


def previous_race(origin: Origin) -> str | None:
    """The race before this one, if it is a later race of a match."""
    return origin.previous if isinstance(origin, Match) else None
