"""What the fuzzer's tabs have learnt from the servers, so that they can ask about real things."""

from dataclasses import dataclass, field
from typing import Any

from harness.passkeys import Passkey
from samedeal_protocol.replies import Club, Snapshot
from samedeal_protocol.tournaments import Tournament

Wish = dict[str, Any]


@dataclass
class Circle:
    """A few players with several tabs each, who keep running into one another."""

    tokens: dict[int, str] = field(default_factory=dict)  # by the player's number
    ids: dict[int, str] = field(default_factory=dict)
    codes: list[str] = field(default_factory=lambda: ["222222"])
    clubs: list[Club] = field(default_factory=list)
    passkeys: list[Passkey] = field(default_factory=lambda: [Passkey("nobody")])


@dataclass
class Outlook:
    """What one tab knows."""

    player: int
    id: str = ""  # once it is greeted
    snapshot: Snapshot | None = None
    tournament: Tournament | None = None
    n: int = 0
    legal: list[str] = field(default_factory=list)
    credentials: list[str] = field(default_factory=list)  # the ids of devices and passkeys
    passkey_options: str = ""  # until they are answered


def wish(type: str, **fields: object) -> Wish:
    return {"type": type, **fields}
