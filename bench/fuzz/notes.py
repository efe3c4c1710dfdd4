"""What a fuzz run has sent, reached and found."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass
class Notes:
    sent: Counter[str] = field(default_factory=Counter)
    replies: Counter[str] = field(default_factory=Counter)  # by type
    refusals: Counter[str] = field(default_factory=Counter)  # by code
    statuses: Counter[str] = field(default_factory=Counter)
    served: Counter[str] = field(default_factory=Counter)  # by route
    verdicts: Counter[str] = field(default_factory=Counter)  # on spoiled replays
    bystanders: int = 0  # honest races that ran beside it, and were checked
    findings: list[str] = field(default_factory=list)

    # Real names, without which few requests would get past the first look-up.
    codes: list[str] = field(default_factory=lambda: ["222222"])
    finished: list[str] = field(default_factory=lambda: ["222222"])
    tournaments: list[str] = field(default_factory=lambda: ["222222"])
    ids: list[str] = field(default_factory=lambda: ["bot-1"])
    tokens: list[str] = field(default_factory=lambda: ["none"])
    clubs: list[str] = field(default_factory=lambda: ["none"])
    release: str = "none"
