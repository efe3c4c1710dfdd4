"""What the first release knows. Its clients and servers fail on anything else.

These sets are history, so nothing is ever added to them.
"""

VARIANTS = frozenset({"tripeaks", "yukon", "double-yukon", "triple-yukon", "quadruple-yukon"})
KINDS = frozenset({"room", "solo", "quick", "daily", "practice", "ghost"})
LEFT_REASONS = frozenset({"left", "replaced", "removed", "expired", "no_show"})

TERMS = frozenset(
    {"kind", "variant", "seed", "expires", "seats", "time_limit_ms", "undo", "hints", "sealed"}
    | {"listed", "rated", "hosted", "invited", "invited_until", "seed_chosen", "seed_shown"}
    | {"difficulty", "difficulty_chosen", "play_out", "date", "opens", "ghost_of"}
)
# The fields of each kind of entry in a race's log.
ENTRIES: dict[str, set[str]] = {
    "opened": {"terms"},
    "seated": {"id", "name", "ready", "bot", "skill"},
    "unseated": {"id"},
    "renamed": {"id", "name"},
    "readied": {"id", "ready"},
    "connected": {"id", "process", "tab"},
    "presence": {"id", "connected"},
    "counted_down": set(),
    "started": set(),
    "aided": {"id"},
    "retired": {"id"},
    "closed": set(),
    "rated": {"id", "skill"},
    "cancelled": set(),
}


def knows(variant: str, kind: str = "room") -> bool:
    return variant in VARIANTS and kind in KINDS
