"""What reaches a player wherever they are: their inbox, and their friends."""

from typing import Literal, TypeAlias

from samedeal_protocol.base import Model, Open
from samedeal_protocol.moderation import ActionKind
from samedeal_protocol.races import Player

MAX_ITEMS = 100

ItemKind: TypeAlias = Literal[
    "challenge", "rematch", "result", "ghost", "tournament", "moderation", "friend"
]
Stage: TypeAlias = Literal["offered", "accepted", "declined", "soon", "begun"]
Verdict: TypeAlias = Literal["won", "drew", "lost"]
Challengers: TypeAlias = Literal["anyone", "friends"]
Presence: TypeAlias = Literal["offline", "online", "racing"]
# "asked" is that you have asked them, and "asking" that they have asked you.
Friendship: TypeAlias = Literal["none", "asked", "asking", "friends"]


class InboxItem(Model):
    """Something that waits for the player. What it has depends on its `kind`:

    - challenge: `player`, `variant`, `first_to`, `expires`. At `stage` "offered", answer with
      `join` or `decline`. The challenger, if elsewhere, is told "accepted" (`join`) or "declined".
    - rematch: `player`, `variant`, `first_to`, at `stage` "offered". Answer as for a challenge.
    - result: `variant`, `outcome`, `place` among `seats`, and `player` if there was one rival.
      With no `outcome`, it is a run that nobody raced in time.
    - ghost: `player` raced your ghost in race `code`. The `outcome` is your ghost's.
    - tournament: `name`, `variant`. At `stage` "soon" it has `starts_at`, and at "begun" `round`.
    - moderation: `decision`, `undone`, the run's `code` if it is about one, and a new `name`.
    - friend: `player`. At `stage` "offered", answer with `add_friend` or `remove_friend`.
      At "accepted", they said yes to you.
    """

    id: str
    kind: Open[ItemKind]
    code: str | None  # of the race or the tournament
    at: int
    read: bool
    urgent: bool = False  # someone is waiting now, or a clock is running: worth a prompt
    stage: Open[Stage] | None = None
    player: Player | None = None
    variant: str | None = None
    first_to: int | None = None  # if it is a match
    expires: int | None = None
    recorded: bool = False  # the challenger, or whoever offers the rematch, has gone first
    outcome: Open[Verdict] | None = None
    place: int | None = None
    seats: int | None = None
    name: str | None = None
    starts_at: int | None = None
    round: int | None = None
    decision: Open[ActionKind] | None = None
    undone: bool = False  # the decision was taken back


class Inbox(Model):
    type: Literal["inbox"] = "inbox"
    items: list[InboxItem]  # newest first
    unread: int


class FriendDaily(Model):
    variant: str
    progress: int
    ms: int


class Friend(Player):
    presence: Open[Presence]  # online is with an open inbox, or anything else of theirs followed
    variant: str | None = None  # of the race that they are in
    watch: str | None = None  # its code, if you may watch it
    dailies: list[FriendDaily]  # their results today
    wins: int  # yours against them, like `draws` and `losses`
    draws: int
    losses: int


class Friends(Model):
    type: Literal["friends"] = "friends"
    friends: list[Friend]  # online, then racing, then offline; each by name
    asked: list[Player]  # by you, and they have not said yes
    challengers: Open[Challengers]  # who may challenge you


class Relation(Model):
    """What you can do about another player: all that their profile needs for its buttons."""

    type: Literal["relation"] = "relation"
    player: Player
    friendship: Open[Friendship]
    may_add: bool  # `add_friend` would be taken
    may_challenge: bool
