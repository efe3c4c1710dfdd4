"""Reports and blocks, and what moderators see and do."""

from typing import Literal, TypeAlias

from pydantic import Field

from samedeal_protocol.base import Model, Open
from samedeal_protocol.fair_play import Mark, Scouting
from samedeal_protocol.races import Player

MAX_NOTE = 300

Measure: TypeAlias = Literal[
    "rename", "free_name", "strike", "mark", "clear", "ban", "lift_ban", "dismiss"
]
ActionKind: TypeAlias = Literal[Measure, "appoint", "retire"]  # the last two are the operator's


class Report(Model):
    player: str
    code: str | None = None  # of the run; without one, the name is reported
    name: str  # the player's, when it was reported
    by: str
    at: int
    note: str = ""


class Action(Model):
    """An entry of the log. `by` and `undone_by` are moderators' ids, or "" for the operator."""

    id: int
    kind: Open[ActionKind]
    player: str
    by: str
    at: int
    code: str | None = None
    variant: str | None = None
    note: str = ""
    before: str = ""  # the name, the mark's state, or "yes" for something that is on or off
    after: str = ""
    undone_by: str | None = None
    undone_at: int | None = None


class Person(Player):
    """A player as a moderator sees them: `name` is the real one."""

    shown_as: str | None = None
    name_held: bool
    declared: bool
    banned: bool
    moderator: bool
    since: int


class Case(Model):
    """One thing that waits: a reported name or run, a contested mark, or a scouting record."""

    player: Person
    since: int
    code: str | None = None
    reported: int = 0  # by how many players
    reports: list[Report] = Field(default_factory=list)  # the latest of them
    mark: Mark | None = None
    scouting: Scouting | None = None


class Reported(Model):
    type: Literal["reported"] = "reported"
    waiting: bool = True  # false if it repeats a report that a moderator has dealt with


class Blocks(Model):
    type: Literal["blocks"] = "blocks"
    players: list[Player]  # the latest first


class Cases(Model):
    type: Literal["cases"] = "cases"
    cases: list[Case]  # oldest first
    more: bool
    names: dict[str, str]  # of those who reported


class Dossier(Model):
    type: Literal["dossier"] = "dossier"
    player: Person
    reports: list[Report]  # newest first, like the others
    marks: list[Mark]
    scouting: list[Scouting]
    actions: list[Action]
    names: dict[str, str]


class Actions(Model):
    type: Literal["actions"] = "actions"
    actions: list[Action]  # newest first
    more: bool
    names: dict[str, str]
