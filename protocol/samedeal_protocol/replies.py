"""Messages from the server to a client."""

from typing import Annotated, Literal, TypeAlias

from pydantic import ConfigDict, Field, TypeAdapter

from samedeal_protocol.api import Leaderboard, Membership, UnfinishedGame, WaitingRun
from samedeal_protocol.base import Model, Open, RequestId
from samedeal_protocol.boards import Change
from samedeal_protocol.credentials import Credentials, PasskeyOptions, PrivateLink, SignedIn
from samedeal_protocol.fair_play import Mark
from samedeal_protocol.inbox import Friends, Inbox, Relation
from samedeal_protocol.moderation import Actions, Blocks, Cases, Dossier, Reported
from samedeal_protocol.push import PushKey
from samedeal_protocol.races import (
    Difficulty,
    Ending,
    Extra,
    Game,
    Line,
    Match,
    Outage,
    Phase,
    Player,
    Reaction,
    Room,
    SeatProgress,
    SeatState,
    Standing,
    You,
)
from samedeal_protocol.tournaments import Tournament, TournamentBoards, TournamentHeading

# "dropped" is a run from the queue that made no progress, "sealed" that the host went first.
LeftReason: TypeAlias = Literal[
    "left", "replaced", "removed", "expired", "no_show", "dropped", "sealed", "declined", "stopping"
]


class Site(Model):
    """The site, and what its operator has announced. It is sent again whenever that changes."""

    type: Literal["site"] = "site"
    name: str = "Samedeal"
    contact: str | None = None
    notice: str | None = None
    stop_at: int | None = None  # no race or round begins that would still be running then


class Welcome(Model):
    type: Literal["welcome"] = "welcome"
    player: Player
    token: str
    now: int
    games: list[Game]
    messages_per_second: int
    message_burst: int
    shown_as: str | None = None  # the made-up name that others see, if they do
    name_held: bool = False  # a moderator gave the name, and the player cannot change it
    banned: bool = False
    moderator: bool = False
    new_guest: bool = False  # this hello made the player
    site: Site = Field(default_factory=Site)
    expires: int | None = None  # when they are deleted, unless they play, join or keep something


class Pong(Model):
    type: Literal["pong"] = "pong"
    now: int


class Snapshot(Model):
    sparse = True

    type: Literal["snapshot"] = "snapshot"
    code: str
    variant: str
    seq: int
    phase: Open[Phase]
    commitment: str
    players: list[SeatState]
    you: You | None = None  # for a player, from the start on
    role: Open[Literal["player", "spectator"]]
    room: Room
    goal: int
    host: str | None = None
    now: int
    start: int | None = None  # in a countdown, when it ends
    deadline: int | None = None
    outage: Outage | None = None  # the last one that this race was in
    postponed: bool | None = None  # the lobby waits for the end of the site's announced stop
    watchers: int = 0
    rematch: str | None = None  # while one is on offer
    ending: Open[Ending] | None = None
    match: Match | None = None
    pending: bool | None = None  # "finished" only for this player, who went first: see `Finished`


class Moved(Model):
    """The move is stored. The answer to a repeated move is about the present board."""

    sparse = True

    type: Literal["moved"] = "moved"
    n: int
    legal: list[str]
    also: list[Open[Extra]]
    change: Change
    progress: int
    best_ms: int | None = None  # the time of a move that raised the player's best progress
    solved: bool | None = None
    stuck: bool | None = None
    played: list[str] | None = None  # the plain moves that a collect stood for
    repeat: bool | None = None


class Progress(Model):
    sparse = True

    type: Literal["progress"] = "progress"
    seq: int
    players: list[SeatProgress]


class Finished(Model):
    type: Literal["finished"] = "finished"
    code: str
    seed: str | None  # null for a daily that has not opened
    standings: list[Standing]
    ending: Open[Ending] | None = None
    match: Match | None = None
    replay: str | None = None  # the code for replay and ghost links, which opens no room
    # The player went first, and the race waits for a rival: the standings hold only their own run.
    # If they are still here when it closes, a snapshot and the real `finished` follow.
    pending: bool = False
    expires: int | None = None  # while pending: when it is closed unrated, if nobody has raced it


class Left(Model):
    """The connection is no longer in this race or, with no code, in the queue."""

    type: Literal["left"] = "left"
    code: str | None
    reason: Open[LeftReason]
    message: str


class RematchOffered(Model):
    type: Literal["rematch_offered"] = "rematch_offered"
    code: str
    by: str | None = None  # the player who is waiting there
    unrated: bool = False  # although this race was rated
    recorded: bool = False  # they went first in it, so `rematch` starts this player's countdown


class RematchWithdrawn(Model):
    """Nobody is waiting in the rematch any more, or it has begun without you."""

    type: Literal["rematch_withdrawn"] = "rematch_withdrawn"
    code: str


class Watchers(Model):
    type: Literal["watchers"] = "watchers"
    count: int


class Reacted(Model):
    type: Literal["reacted"] = "reacted"
    id: str
    reaction: Open[Reaction]


class Queued(Model):
    type: Literal["queued"] = "queued"
    variant: str
    since: int


class BotOffered(Model):
    type: Literal["bot_offered"] = "bot_offered"
    variant: str


class GoFirstOffered(Model):
    """After 5 s in the queue there is no live rival and no waiting run. The queue goes on.

    It is not sent to a player who has the most runs waiting in this game.
    """

    type: Literal["go_first_offered"] = "go_first_offered"
    variant: str


class RunOffered(Model):
    """Answers `join {enter: false}` if the host went first. A plain `join` starts the clock."""

    type: Literal["run_offered"] = "run_offered"
    code: str
    variant: str
    player: Player
    recorded_at: int
    time_limit_ms: int
    undo: bool
    seed_chosen: bool  # so the host may have known the deal


class Hinted(Model):
    type: Literal["hinted"] = "hinted"
    n: int  # the hint is for the board after this move
    move: str | None  # null when no move helps


class Assessed(Model):
    type: Literal["assessed"] = "assessed"
    commitment: str
    winnable: bool | None  # null when undecided
    difficulty: Open[Difficulty] | None


class Analysing(Model):
    """Sent now and then while an `analyse` is being worked on. It is not the answer."""

    type: Literal["analysing"] = "analysing"
    code: str
    player: str
    percent: int


class Analysed(Model):
    """Moves are named by their `n`. Those that were taken back are ignored."""

    sparse = True

    type: Literal["analysed"] = "analysed"
    code: str
    player: str
    winnable: bool | None = None
    lines: list[Line]
    last_winnable: int | None = None  # the last move after which a win was found; 0 is the deal
    lost_at: int | None = None  # the next move, if the position after it is proven lost
    foreseeable: bool | None = None  # whether the cards seen by then showed a way to keep the win
    # TriPeaks only.
    max_cleared: int | None = None
    needless_draws: list[int] | None = None
    longest_chain: int | None = None


class Followed(Model):
    type: Literal["leaderboard"] = "leaderboard"
    board: Leaderboard
    day: Leaderboard | None = None  # the date's own first row and `me`, if `board` is another page


class Unfinished(Model):
    type: Literal["unfinished"] = "unfinished"
    games: list[UnfinishedGame]  # most urgent first
    waiting: list[WaitingRun] = Field(default_factory=list)  # the player's own runs, oldest first
    tournaments: list[TournamentHeading] = Field(default_factory=list)  # entered or hosted


class Marks(Model):
    type: Literal["marks"] = "marks"
    declared: bool  # the player has said that it is a machine
    marks: list[Mark]  # those that stand first, and then the newest; at most 100


class Club(Membership):
    """Sent only to members."""

    type: Literal["club"] = "club"
    invite: str


class Clubs(Model):
    type: Literal["clubs"] = "clubs"
    clubs: list[Membership]


class Deleted(Model):
    type: Literal["deleted"] = "deleted"


class Ok(Model):
    """Answers a request that has a `request_id` and no reply of its own. It comes after any
    snapshot, tournament or leaderboard that the request brought its sender.
    """

    type: Literal["ok"] = "ok"


class Error(Model):
    sparse = True

    type: Literal["error"] = "error"
    code: str  # an ErrorCode; later releases add more
    message: str
    n: int | None = None
    request: str | None = None  # the type of the refused message
    request_id: RequestId | None = None
    reason: str | None = None  # the message with a {name} in place of each of its `params`
    params: dict[str, int | str] | None = None


AnyReply: TypeAlias = (
    Welcome
    | Site
    | Credentials
    | PrivateLink
    | PasskeyOptions
    | SignedIn
    | Pong
    | Snapshot
    | Moved
    | Progress
    | Finished
    | Left
    | RematchOffered
    | RematchWithdrawn
    | Watchers
    | Reacted
    | Queued
    | BotOffered
    | GoFirstOffered
    | RunOffered
    | Hinted
    | Assessed
    | Analysing
    | Analysed
    | Followed
    | Unfinished
    | Marks
    | Reported
    | Blocks
    | Inbox
    | Friends
    | Relation
    | PushKey
    | Cases
    | Dossier
    | Actions
    | Club
    | Clubs
    | Tournament
    | TournamentBoards
    | Deleted
    | Ok
    | Error
)

REPLIES: TypeAdapter[AnyReply] = TypeAdapter(
    Annotated[AnyReply, Field(discriminator="type")], config=ConfigDict(defer_build=True)
)
