"""Messages from a client to the server."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, TypeAdapter

from samedeal_protocol.base import Envelope, Model
from samedeal_protocol.inbox import MAX_ITEMS, Challengers
from samedeal_protocol.moderation import MAX_NOTE, Measure
from samedeal_protocol.races import (
    MAX_FIRST_TO,
    MAX_SEATS,
    BotLevel,
    Difficulty,
    Period,
    PlayerField,
    Reaction,
)
from samedeal_protocol.tournaments import Format

MAX_TIME_LIMIT_MS = 4 * 60 * 60 * 1000
MAX_BREAK_MS = 24 * 60 * 60 * 1000
MAX_PAGE = 100


class Request(Envelope):
    pass


class Hello(Request):
    type: Literal["hello"] = "hello"
    protocol: int
    name: str | None = None
    token: str | None = None
    # Names this tab or program, so that `join` with `resume` can tell it from another.
    tab: str | None = Field(default=None, pattern=r"^[\w-]{1,32}$")
    # Names this device. It is then given a token of its own, which can be signed out alone.
    device: str | None = None
    machine: bool | None = None  # true makes the player a machine, for good
    language: str | None = None  # of a new guest's made-up name, as a tag such as de-CH
    looking: bool | None = None  # as in `look`


class Rename(Request):
    type: Literal["rename"] = "rename"
    name: str


class DeleteMe(Request):
    type: Literal["delete_me"] = "delete_me"


class ListCredentials(Request):
    type: Literal["list_credentials"] = "list_credentials"
    follow: bool | None = None  # true also sends the lists whenever they change


class SignOut(Request):
    type: Literal["sign_out"] = "sign_out"
    id: str  # a device's


class ShowLink(Request):
    type: Literal["show_link"] = "show_link"


class ReplaceLink(Request):
    type: Literal["replace_link"] = "replace_link"


class BeginPasskey(Request):
    type: Literal["begin_passkey"] = "begin_passkey"
    purpose: Literal["add", "use"]


class AddPasskey(Request):
    type: Literal["add_passkey"] = "add_passkey"
    credential: str  # the browser's answer, as WebAuthn's JSON


class UsePasskey(Request):
    type: Literal["use_passkey"] = "use_passkey"
    credential: str
    device: str


class RemovePasskey(Request):
    type: Literal["remove_passkey"] = "remove_passkey"
    id: str


class ListUnfinished(Request):
    type: Literal["list_unfinished"] = "list_unfinished"
    follow: bool | None = None  # true also sends the lists whenever they change


class ListMarks(Request):
    type: Literal["list_marks"] = "list_marks"


class AskReview(Request):
    """Ask a moderator to look at one's own marked run."""

    type: Literal["ask_review"] = "ask_review"
    code: str


class Ping(Request):
    type: Literal["ping"] = "ping"


class RoomOptions(Request):
    seats: int | None = Field(default=None, ge=1, le=MAX_SEATS)
    seed: str | int | None = None  # "" lets the server pick
    time_limit_ms: int | None = Field(default=None, ge=1000, le=MAX_TIME_LIMIT_MS)
    undo: bool | None = None
    hints: bool | None = None
    sealed: bool | None = None
    listed: bool | None = None
    difficulty: Difficulty | Literal["any"] | None = None
    first_to: int | None = Field(default=None, ge=1, le=MAX_FIRST_TO)  # 1 is a single race


class Create(RoomOptions):
    type: Literal["create"] = "create"
    variant: str
    bots: list[BotLevel] | None = Field(default=None, max_length=MAX_SEATS - 1)


class Configure(RoomOptions):
    """The host changes a lobby. Absent options stay as they are."""

    type: Literal["configure"] = "configure"
    variant: str | None = None


class Challenge(RoomOptions):
    """Open a two-seat lobby whose other seat is kept for `player`, and tell them.

    It stays open while you are elsewhere, until it expires or you `leave` without `keep_seat`.
    """

    type: Literal["challenge"] = "challenge"
    player: str
    variant: str


class Decline(Request):
    """Say no to a challenge or a rematch. The answer is `inbox`."""

    type: Literal["decline"] = "decline"
    code: str


class AddBot(Request):
    type: Literal["add_bot"] = "add_bot"
    level: BotLevel = "regular"


class Remove(Request):
    type: Literal["remove"] = "remove"
    id: str


class Join(Request):
    type: Literal["join"] = "join"
    code: str
    resume: bool = False  # an automatic reconnection: takes no new seat, and none from another tab
    latest: bool | None = None  # go on to the race that the room has reached by rematches
    enter: bool = True  # if false, a tournament is only watched, and a run gives `run_offered`


class Watch(Request):
    type: Literal["watch"] = "watch"
    code: str
    latest: bool | None = None


class Leave(Request):
    type: Literal["leave"] = "leave"
    keep_seat: bool = False  # step away, as if the connection had dropped


class Queue(Request):
    type: Literal["queue"] = "queue"
    variant: str


class AcceptBot(Request):
    type: Literal["accept_bot"] = "accept_bot"
    level: BotLevel = "regular"


class GoFirst(Request):
    """Race now, and let the rival race the recording later.

    Sent in the queue, or by the host of a two-seat lobby that is no match and has an empty seat.
    """

    type: Literal["go_first"] = "go_first"


class Daily(Request):
    type: Literal["daily"] = "daily"
    variant: str
    date: str = "today"


class Ghost(Request):
    type: Literal["ghost"] = "ghost"
    code: str
    player: str | None = None  # whose run; by default the winner's


class Ready(Request):
    type: Literal["ready"] = "ready"
    ready: bool = True


class Start(Request):
    """The host starts a room without its empty seats, or a tournament before its time."""

    type: Literal["start"] = "start"


class Move(Request):
    type: Literal["move"] = "move"
    n: int = Field(ge=1, le=2**31)
    move: str = Field(max_length=24)


class Done(Request):
    type: Literal["done"] = "done"
    code: str | None = None  # the race meant, since a match or a tournament may have moved on


class Stay(Request):
    """Says that you are still playing, when your seat has an `idle_at`."""

    type: Literal["stay"] = "stay"


class Hint(Request):
    type: Literal["hint"] = "hint"


class React(Request):
    type: Literal["react"] = "react"
    reaction: Reaction


class Rematch(Request):
    type: Literal["rematch"] = "rematch"


class CarryOn(Request):
    """Play on from where a finished race stopped you, as practice."""

    type: Literal["carry_on"] = "carry_on"


class Assess(Request):
    """Ask whether the seed that the host chose can be won."""

    type: Literal["assess"] = "assess"


class Analyse(Request):
    type: Literal["analyse"] = "analyse"
    code: str
    player: str | None = None  # by default the asker, if seated there, or else the winner


class Retry(Request):
    """Practise from the position after move `n` of your own run in a finished race."""

    type: Literal["retry"] = "retry"
    code: str
    n: int = Field(ge=0, lt=2**31)


class Follow(Request):
    """Receive a leaderboard now and whenever it changes, in place of any followed before."""

    type: Literal["follow"] = "follow"
    variant: str
    period: Period = "daily"
    date: str = "today"
    offset: int = Field(default=0, ge=0, le=2**31)
    limit: int = Field(default=20, ge=1, le=MAX_PAGE)
    club: str | None = None
    field: PlayerField | None = None  # by default people, or in a club all whom it lets in


class Unfollow(Request):
    type: Literal["unfollow"] = "unfollow"


class CreateClub(Request):
    type: Literal["create_club"] = "create_club"
    name: str
    variant: str = "tripeaks"


class JoinClub(Request):
    type: Literal["join_club"] = "join_club"
    invite: str


class OpenClub(Request):
    type: Literal["open_club"] = "open_club"
    id: str


class ConfigureClub(Request):
    """The owner changes a club. What is absent stays as it is."""

    type: Literal["configure_club"] = "configure_club"
    id: str
    name: str | None = None
    variant: str | None = None
    owner: str | None = None
    machines: bool | None = None  # whether they are in its tables
    new_invite: bool = False


class RemoveMember(Request):
    type: Literal["remove_member"] = "remove_member"
    id: str
    player: str


class LeaveClub(Request):
    type: Literal["leave_club"] = "leave_club"
    id: str


class DeleteClub(Request):
    type: Literal["delete_club"] = "delete_club"
    id: str


class ListClubs(Request):
    type: Literal["list_clubs"] = "list_clubs"


class CreateTournament(Request):
    type: Literal["create_tournament"] = "create_tournament"
    name: str
    variants: list[str] = Field(min_length=1, max_length=50)
    rounds: int = Field(ge=1)
    format: Format = "points"
    time_limit_ms: int | None = Field(default=None, ge=1000, le=MAX_TIME_LIMIT_MS)
    break_ms: int | None = Field(default=None, ge=1000, le=MAX_BREAK_MS)
    starts_at: int | None = Field(default=None, ge=0)
    undo: bool = True
    listed: bool = False
    people_only: bool = False
    open_boards: bool = False
    board_delay_ms: int = Field(default=0, ge=0, le=MAX_TIME_LIMIT_MS)
    club: str | None = None


class Enter(Request):
    type: Literal["enter"] = "enter"
    code: str
    resume: bool = False  # as in `join`


class EndRound(Request):
    type: Literal["end_round"] = "end_round"


class Hold(Request):
    """The host holds a tournament's break, or lets it run again."""

    type: Literal["hold"] = "hold"
    held: bool = True


class Finish(Request):
    """The host ends a tournament early."""

    type: Literal["finish"] = "finish"


class MakeReport(Request):
    type: Literal["report"] = "report"
    player: str
    code: str | None = None  # of the run; without one, the name is reported
    note: str = Field(default="", max_length=MAX_NOTE)


class Block(Request):
    type: Literal["block"] = "block"
    player: str


class Unblock(Request):
    type: Literal["unblock"] = "unblock"
    player: str


class ListBlocks(Request):
    type: Literal["list_blocks"] = "list_blocks"


class OpenInbox(Request):
    """Receive `inbox` now and whenever it changes. Friends then see you as online."""

    type: Literal["open_inbox"] = "open_inbox"


class MarkRead(Request):
    """The answer is `inbox`."""

    type: Literal["mark_read"] = "mark_read"
    ids: list[str] | None = Field(default=None, max_length=MAX_ITEMS)  # by default, all


class ListFriends(Request):
    type: Literal["list_friends"] = "list_friends"
    follow: bool | None = None  # true also sends the list whenever it changes


class AddFriend(Request):
    """Ask a player whom you have met, or say yes to one who asked. The answer is `relation`."""

    type: Literal["add_friend"] = "add_friend"
    player: str


class RemoveFriend(Request):
    """End a friendship, take your request back, or decline theirs. The answer is `relation`."""

    type: Literal["remove_friend"] = "remove_friend"
    player: str


class ShowRelation(Request):
    type: Literal["show_relation"] = "show_relation"
    player: str


class AllowChallenges(Request):
    """Choose who may challenge you. The answer is `friends`."""

    type: Literal["allow_challenges"] = "allow_challenges"
    challengers: Challengers


class Look(Request):
    """Say whether this page is in view. A player who is looking gets no notifications."""

    type: Literal["look"] = "look"
    looking: bool


class ShowPushKey(Request):
    type: Literal["show_push_key"] = "show_push_key"


class SubscribePush(Request):
    """Have notifications sent to this device. It replaces the device's last subscription."""

    type: Literal["subscribe_push"] = "subscribe_push"
    endpoint: str = Field(max_length=2048)  # with the two keys, from the `PushSubscription`
    p256dh: str = Field(pattern=r"^[A-Za-z0-9_-]{87}=?$")
    auth: str = Field(pattern=r"^[A-Za-z0-9_-]{22}(==)?$")
    language: str = Field(default="en", max_length=35)
    time_zone: str = Field(default="UTC", max_length=64, pattern=r"^[A-Z][A-Za-z0-9_+/-]*$")
    hour: int | None = Field(default=None, ge=0, le=23)  # of the streak's reminder, if wanted


class UnsubscribePush(Request):
    type: Literal["unsubscribe_push"] = "unsubscribe_push"


class ListCases(Request):
    type: Literal["list_cases"] = "list_cases"
    offset: int = Field(default=0, ge=0, le=1000)


class ListActions(Request):
    type: Literal["list_actions"] = "list_actions"
    offset: int = Field(default=0, ge=0, lt=2**31)


class OpenDossier(Request):
    type: Literal["open_dossier"] = "open_dossier"
    player: str


class Moderate(Request):
    type: Literal["moderate"] = "moderate"
    action: Measure
    player: str
    code: str | None = None  # of the run
    variant: str | None = None  # of a scouting record, to dismiss it
    name: str | None = None
    note: str = Field(default="", max_length=MAX_NOTE)


class UndoAction(Request):
    type: Literal["undo_action"] = "undo_action"
    id: int = Field(ge=1, lt=2**53)


AnyRequest: TypeAlias = (
    Hello
    | Rename
    | DeleteMe
    | ListCredentials
    | SignOut
    | ShowLink
    | ReplaceLink
    | BeginPasskey
    | AddPasskey
    | UsePasskey
    | RemovePasskey
    | ListUnfinished
    | ListMarks
    | AskReview
    | MakeReport
    | Block
    | Unblock
    | ListBlocks
    | OpenInbox
    | MarkRead
    | ListFriends
    | AddFriend
    | RemoveFriend
    | ShowRelation
    | AllowChallenges
    | Challenge
    | Decline
    | Look
    | ShowPushKey
    | SubscribePush
    | UnsubscribePush
    | ListCases
    | ListActions
    | OpenDossier
    | Moderate
    | UndoAction
    | Ping
    | Create
    | Configure
    | AddBot
    | Remove
    | Join
    | Watch
    | Leave
    | Queue
    | AcceptBot
    | GoFirst
    | Daily
    | Ghost
    | Ready
    | Start
    | Move
    | Done
    | Stay
    | Hint
    | React
    | Rematch
    | CarryOn
    | Assess
    | Analyse
    | Retry
    | Follow
    | Unfollow
    | CreateClub
    | JoinClub
    | OpenClub
    | ConfigureClub
    | RemoveMember
    | LeaveClub
    | DeleteClub
    | ListClubs
    | CreateTournament
    | Enter
    | EndRound
    | Hold
    | Finish
)

REQUESTS: TypeAdapter[AnyRequest] = TypeAdapter(
    Annotated[AnyRequest, Field(discriminator="type")], config=Model.model_config
)
