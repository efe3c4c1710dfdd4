"""The replay file: all that is needed to check a race with no server."""

from typing import Literal

from samedeal_protocol.base import Model, Open
from samedeal_protocol.races import BotLevel, Kind, Player, Standing

REPLAY_VERSION = 1


class ReplayMove(Model):
    ms: int
    move: str
    played: list[str] | None = None  # the plain moves that a collect stood for


class ReplayPlayer(Player):
    bot: Open[BotLevel] | None = None
    ghost: bool = False
    aided: bool = False
    moves: list[ReplayMove]


class Replay(Model):
    sparse = True

    format: Literal["samedeal-replay"] = "samedeal-replay"
    version: int = REPLAY_VERSION
    deal_version: int
    code: str
    kind: Open[Kind]
    variant: str
    seed: str
    commitment: str
    start: int
    time_limit_ms: int | None = None
    undo: bool
    players: list[ReplayPlayer]
    standings: list[Standing]
