"""What one process counts for its operator."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass(slots=True)
class Counters:
    """Metrics, as plain attributes, so that a move pays for one addition and no lock."""

    moves: int = 0
    races_started: int = 0
    races_finished: int = 0
    store_errors: int = 0
    slow_drops: int = 0
    backup_failures: int = 0
    refusals: Counter[str] = field(default_factory=Counter)
