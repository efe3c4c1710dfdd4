"""What the clients were told, to hold against what the servers say afterwards."""

from dataclasses import dataclass, field

from samedeal_client import Race
from samedeal_protocol.races import Standing


@dataclass
class Account:
    """All that was heard of one race."""

    commitment: str
    date: str | None
    acknowledged: dict[str, list[tuple[int, str]]] = field(default_factory=dict)  # by player
    standings: list[list[Standing]] = field(default_factory=list)  # each time a client heard them
    spectators: int = 0


class Ledger:
    def __init__(self) -> None:
        self.races: dict[str, Account] = {}
        self.clubs: dict[str, set[str]] = {}  # the members of each
        self.tokens: dict[str, str] = {}  # by player, to read their private games
        self.moves = 0
        self.findings: list[str] = []

    def of(self, race: Race) -> Account:
        return self.races.setdefault(race.code, Account(race.commitment, race.room.date))
