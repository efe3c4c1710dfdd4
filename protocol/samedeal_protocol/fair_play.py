"""Runs that were marked as a machine's, and records that are up for review."""

from typing import Literal, TypeAlias

from samedeal_protocol.base import Model, Open

# "asked" waits for a moderator, and "upheld" has had one. Only "cleared" lifts a mark.
MarkState: TypeAlias = Literal["marked", "asked", "upheld", "cleared"]
Reason: TypeAlias = Literal["reactions", "pace", "rhythm", "speed"]


class Evidence(Model):
    """The stretch of a run that no person could have made. Moves are named by their `n`."""

    reason: Open[Reason]
    first: int
    last: int
    quick: int  # how many moves of the stretch came too soon or too evenly,
    typical_ms: int  # and their typical time since the card was sent, or since the move before


class Mark(Model):
    code: str
    variant: str
    at: int
    state: Open[MarkState]
    evidence: Evidence | None = None  # a moderator's own mark has none


class CleanWin(Model):
    date: str
    code: str
    blind: float  # the share of blind games that win that deal


class Scouting(Model):
    """Dailies that were won without undo more often than their deals allow."""

    variant: str
    at: int
    open: bool  # until a moderator has looked
    played: int  # dailies in the stretch
    wins: list[CleanWin]
