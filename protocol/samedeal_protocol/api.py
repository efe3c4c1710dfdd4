"""What the HTTP API returns."""

from pydantic import Field

from samedeal_protocol.base import Model, Open
from samedeal_protocol.boards import AnyView, Step
from samedeal_protocol.credentials import CredentialList
from samedeal_protocol.errors import Problem as Problem
from samedeal_protocol.fair_play import Mark, Scouting
from samedeal_protocol.inbox import Challengers, InboxItem
from samedeal_protocol.moderation import Action, Report
from samedeal_protocol.push import NotifiedDevice
from samedeal_protocol.races import (
    BotLevel,
    Game,
    Kind,
    Period,
    Phase,
    Player,
    PlayerField,
    Rating,
    RatingChange,
)
from samedeal_protocol.tournaments import TournamentHeading, TournamentRecord


class Entry(Player):
    place: int
    progress: int  # over a week or a month, the sum of the days; `ms` likewise
    ms: int
    code: str | None = None  # the attempt, once its daily has opened
    undos: int | None = None  # unknown for what the first release stored


class Around(Model):
    entry: Entry
    percentile: int  # the share of the table that is not ahead
    entries: list[Entry]


class Leaderboard(Model):
    variant: str
    period: Open[Period]
    date: str  # the first day of the period
    goal: int
    total: int
    offset: int
    entries: list[Entry]
    me: Around | None
    opens: int  # when the period's last daily opens
    next_daily: int
    playable: bool = True  # false for a date on which this server had no daily
    club: str | None = None  # the id of the club to whose members it is cut down
    field: Open[PlayerField] = "all"


class LadderEntry(Player):
    place: int
    rating: Rating


class Ladder(Model):
    variant: str
    total: int
    offset: int
    entries: list[LadderEntry]
    around: list[LadderEntry] | None = None  # the player asked about, between their neighbours
    field: Open[PlayerField] = "all"


class Racer(Player):
    bot: Open[BotLevel] | None = None
    rating: Rating | None = None


class LiveRace(Model):
    code: str
    variant: str
    kind: Open[Kind]
    sealed: bool
    start: int
    players: list[Racer]


class Live(Model):
    races: list[LiveRace]  # best first


class Games(Model):
    games: list[Game]


class Queues(Model):
    waiting: dict[str, int]  # players who want a quick match, for each game that has any
    runs: dict[str, int] = Field(default_factory=dict)  # likewise, runs that wait for a rival
    machine_runs: dict[str, int] = Field(default_factory=dict)  # those of them made by machines


class Rival(Player):
    place: int
    bot: Open[BotLevel] | None = None
    ghost: bool = False


class Outcome(Model):
    """How far one player got in one race."""

    code: str
    variant: str
    at: int
    progress: int
    ms: int


class Placing(Outcome):
    kind: Open[Kind]
    date: str | None
    place: int
    aided: bool


class Result(Placing):
    won: bool
    rating: RatingChange | None
    rivals: list[Rival]
    undos: int | None = None
    # In a daily, or a round of a finished tournament: among how many `place` is.
    field: int | None = None
    replay: str | None = None  # the code to share, which opens no room. Not in an export.


class Statistics(Model):
    """Times and moves are those of unaided wins on deals that the player could not know."""

    played: int
    share_cleared: float
    average_ms: int | None
    moves_a_minute: float | None


class GameRecord(Model):
    variant: str
    played: int
    wins: int  # boards cleared
    best: Result | None  # the quickest unaided win on a deal that the player could not know
    rating: Rating | None
    chart: list[tuple[int, int]]  # (time, rating)
    streak: int  # days in a row with a daily, up to today or yesterday
    best_streak: int
    days: dict[str, int]  # the progress in each ranked daily, by date
    full_months: list[str]  # badges, as YYYY-MM
    overall: Statistics | None = None
    # The trend: the latest games, and as many before them.
    recent: Statistics | None = None
    earlier: Statistics | None = None


class HeadToHead(Player):
    wins: int
    draws: int
    losses: int


class GhostTry(Outcome):
    ghost_code: str  # the race whose run was challenged
    player: Player
    beat: bool
    tied: bool = False
    finished: bool = True  # if not, the challenger is still playing or has walked away


class Mistake(Model):
    """A position from which the player threw a win away. `retry` takes its `code` and `n`."""

    code: str
    variant: str
    n: int
    at: int  # when the game ended
    solved: bool  # whether they have since won from there


class Profile(Player):
    since: int
    games: list[GameRecord]
    rivals: list[HeadToHead]
    ghost_tries: list[GhostTry]  # newest first, like `history`; for the player's own eyes
    total: int
    offset: int
    history: list[Result]
    streak: int = 0  # days in a row with a daily of any game
    best_streak: int = 0
    mistakes: list[Mistake] = Field(default_factory=list)  # newest first; for their own eyes


class UnfinishedGame(Model):
    code: str
    variant: str
    kind: Open[Kind]
    phase: Open[Phase]
    progress: int
    deadline: int | None  # while a clock is running
    at: int  # when something last happened in it
    date: str | None = None  # of the daily whose deal it is
    challenged: str | None = None  # the id of the player to whom it is a challenge


class WaitingRun(Model):
    """A run that the player made by going first, in a race that has not closed."""

    code: str  # `join` shows it again; if `kind` is "room", its link invites the rival
    variant: str
    kind: Open[Kind]
    progress: int
    ms: int
    at: int  # when it began
    expires: int  # when it is closed unrated, if nobody has raced it


class Membership(Model):
    id: str
    name: str
    variant: str  # the game that the club's page shows first
    owner: str
    machines: bool = True  # whether they are in its tables


class Leader(Player):
    variant: str


class DailyPlace(Model):
    variant: str
    place: int | None  # null for a struck result, or a banned player's
    field: int  # how many are on that leaderboard


class OwnDay(Model):
    streak: int  # days in a row with a daily of any game, up to today or yesterday
    dailies: list[DailyPlace]
    yesterday: list[DailyPlace]
    struck: list[Placing]  # of any day and kind, newest first
    clubs: list[Membership]


class Today(Model):
    date: str
    next_daily: int
    leaders: list[Leader]  # among people, of each daily that has a result
    featured: str  # the game whose daily is put forward today; each has its turn
    live: LiveRace | None  # the best race whose boards can be watched
    replays: list[str]  # the replay codes of the best recent public races, best first
    tournament: TournamentHeading | None
    you: OwnDay | None = None


class Export(Profile):
    """Everything that is kept about a player."""

    credentials: CredentialList
    notifications: list[NotifiedDevice] = Field(default_factory=list)
    unfinished: list[UnfinishedGame]
    waiting_runs: list[WaitingRun] = Field(default_factory=list)
    clubs: list[Membership]
    marks: list[Mark]
    scouting: list[Scouting]
    shown_as: str | None
    name_held: bool
    banned: bool
    moderator: bool
    blocks: list[Player]
    inbox: list[InboxItem]
    friends: list[Player]
    friends_asked: list[Player]
    challengers: Open[Challengers]
    reports: list[Report]  # that the player made
    actions: list[Action]  # taken about the player, without who took them or their notes
    struck: list[Placing]
    tournaments: list[TournamentRecord]


class Member(Player):
    played_today: bool


class Winners(Model):
    period: Open[Period]
    date: str  # the first day of the period
    players: list[Player]
    progress: int
    ms: int


class ClubPage(Membership):
    """Its `variant` is the game asked about."""

    since: int
    members: list[Member]  # in the order in which they joined
    winners: list[Winners]  # past days, then weeks, then months, each newest first


class GhostRun(Model):
    code: str
    variant: str
    goal: int
    player: Player
    progress: int
    ms: int
    aided: bool = False
    tries: list[GhostTry]


class Track(Model):
    id: str
    steps: list[Step]


class Frames(Model):
    """A replay made ready to draw, for clients that hold no rules."""

    sparse = True

    goal: int
    board: AnyView
    players: list[Track]
    ghost_of: str | None = None  # the race in which this one's ghost was recorded
    first: str | None = None  # the player who went first, if one did,
    taken_at: int | None = None  # and when the other began to race the recording


class UsageDay(Model):
    """What closed on one day, in UTC."""

    date: str
    players: int  # who finished a race
    new: int  # of them, those who had never finished one before
    returning: int
    races: dict[str, dict[str, int]]  # by game, and then by kind of race, or "bot"
    quick_matches: int  # one for each player who queued, whatever came of it
    met_person: int  # of them, live or on a recorded run
    met_live: int
    memory: int | None  # the store's, in bytes, at the day's first sample


class BackupState(Model):
    """The scheduled backups. All is null on a site that has never tried one."""

    saved_at: int | None  # the last good one,
    size: int | None  # and its bytes
    failed_at: int | None  # a failure since then,
    cause: str | None  # and why
    is_overdue: bool


class Usage(Model):
    days: list[UsageDay]  # oldest first, from the first with any record, to today
    memory: int  # the store's, in bytes
    max_memory: int | None
    growth: int | None  # bytes a day, over the last 30 days' samples
    backups: BackupState
