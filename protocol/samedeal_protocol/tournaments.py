"""What the server says about tournaments, on the socket and over HTTP."""

from typing import Literal, TypeAlias

from samedeal_protocol.base import Model, Open
from samedeal_protocol.boards import AnyView
from samedeal_protocol.errors import Problem
from samedeal_protocol.races import Outage, Player

Format: TypeAlias = Literal["points", "knockout"]
TournamentPhase: TypeAlias = Literal["waiting", "round", "break", "finished"]
# Waiting is for the next round, whenever it begins; out is knocked out.
EntrantStatus: TypeAlias = Literal["waiting", "playing", "through", "out"]


class TournamentOptions(Model):
    format: Open[Format]
    variants: list[str]  # played in turn
    rounds: int  # the most that will be played
    time_limit_ms: int | None  # null gives each game its usual limit
    break_ms: int
    undo: bool
    starts_at: int | None  # null waits for the host
    listed: bool
    open_boards: bool
    board_delay_ms: int
    club: str | None
    people_only: bool = False  # machines are left out, as they are of every listed one


class TournamentHeading(Model):
    code: str
    name: str
    phase: Open[TournamentPhase]
    round: int  # the one running or, after it, the last played; 0 before the first
    total: int  # entrants
    takes_entries: bool  # it has room, and a round that a newcomer could play
    host: Player | None  # null for the server's own
    options: TournamentOptions


class RoundRun(Player):
    """How one entrant did in one round, or is doing."""

    place: int | None  # null outside the field
    progress: int
    ms: int
    through: bool
    points: int  # what the place is worth
    code: str | None  # the race, for its replay, once the round has closed


class Entrant(Player):
    """A row of the standings, which count the rounds that have closed."""

    place: int
    points: int  # always 0 in a knockout
    rounds: list[int]  # the points of each round
    progress: int  # in all, like `ms`
    ms: int
    tie_broken: bool  # level on points with another place, so `progress` and then `ms` decide
    rose: int  # places gained in the last round; negative for a fall
    out: int | None  # the round in which they were knocked out
    runs: list[RoundRun | None] | None = None  # over HTTP: each round, null if not played


class Cut(Model):
    """The last place that goes on in a knockout, and the run that holds it."""

    place: int
    progress: int
    ms: int
    survivors: int  # how many go on: half the field, and all who tie with this run


class RoundReport(Model):
    """The running round as it stands or, after it, its result."""

    number: int
    variant: str
    goal: int
    start: int
    deadline: int  # sooner once the host ends the round
    players: int  # entrants who were dealt in
    playing: int  # those who are not through
    field: int  # those who have made progress
    leaders: list[RoundRun]  # the first ten of the field
    cut: Cut | None
    seed: str | None  # once it has closed


class OwnEntry(Model):
    status: Open[EntrantStatus]
    first_round: int
    standing: Entrant
    run: RoundRun | None  # in the round of `current`, if dealt in


class TournamentSummary(TournamentHeading):
    now: int
    standings: list[Entrant]
    current: RoundReport | None  # null before the first round
    next_at: int | None  # when the next round begins by itself
    next_variant: str | None
    outage: Outage | None = None  # one that has just put off a round or its end
    held: bool  # the host holds the break, until `next_at` at the latest
    postponed: bool = False  # the next round waits for the end of the site's announced stop
    risers: list[Entrant]  # up to three each, after a round
    fallers: list[Entrant]
    newest: list[Player]  # while waiting: the last thirty to enter, newest first
    namesakes: list[Player]  # entrants whose names look alike, and so are shown with a tag


class Tournament(TournamentSummary):
    """Sent at once, then as things change, about once a second at most. It has the top ten."""

    type: Literal["tournament"] = "tournament"
    you: OwnEntry | None = None  # for an entrant, who may be only watching
    entered: bool = False  # this connection is dealt in to each round
    barred: Problem | None = None  # for anyone else: what `enter` would be refused with


class OpenBoard(Player):
    progress: int
    board: AnyView


class TournamentBoards(Model):
    """The leaders' boards as they were at `at`, for spectators, if the host chose open boards."""

    type: Literal["tournament_boards"] = "tournament_boards"
    code: str
    round: int
    at: int
    boards: list[OpenBoard]


class TournamentTable(TournamentSummary):
    """A page of the standings."""

    offset: int
    me: Entrant | None  # the entrant named by `around`


class Tournaments(Model):
    now: int
    next: TournamentHeading | None  # the server's own that starts next
    tournaments: list[TournamentHeading]  # running, then waiting, then finished


class TournamentRecord(Model):
    """A tournament on a player's profile."""

    code: str
    name: str
    at: int  # when it started, or else was made
    phase: Open[TournamentPhase]
    format: Open[Format]
    total: int
    hosted: bool
    place: int | None  # null until it is finished, and for a host who did not enter
    points: int


class TournamentRecords(Model):
    total: int
    offset: int
    tournaments: list[TournamentRecord]  # newest first
