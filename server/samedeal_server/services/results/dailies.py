"""When a daily's deal stops being secret, and which days have one."""

from datetime import date

from samedeal_server.games import Variant
from samedeal_server.race.uptime import Uptime
from samedeal_server.services import parsing
from samedeal_server.store.store import Store

_BACK_DAYS = 366  # how far back a day that nobody played is still given a deal


def opens(game: Variant, day: date, uptime: Uptime) -> int:
    """When the deal stops being secret: once the last attempt begun that day has run out."""
    return uptime.after(parsing.end_of(day), game.time_limit_ms)


async def is_playable(store: Store, game: Variant, day: date) -> bool:
    is_recent = (parsing.day_of(store.clock.now()) - day).days <= _BACK_DAYS
    return is_recent or await store.dailies.seed(game.name, day) is not None
