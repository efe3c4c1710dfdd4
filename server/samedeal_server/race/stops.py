"""An announced stop of the site, before which no race begins that it would cut short.

A game with no time limit is never held back: it waits for its player, and so loses nothing.
"""

from typing import NamedTuple

from samedeal_protocol.errors import Refusal
from samedeal_server.race.uptime import Uptime

RESUME_MS = 60_000  # the warning before a postponed round, or a match's postponed race
_START_MS = 5000  # for the countdown


class Stop(NamedTuple):
    at: int
    until: int  # when it ends, if the site has not been down by then

    def is_over(self, now: int, uptime: Uptime) -> bool:
        """Whether it has run out, or the site has come back from an outage since it was due."""
        return now >= self.until or uptime.first_after(self.at) is not None


def cuts_short(stop: Stop | None, now: int, limit_ms: int | None) -> bool:
    """Whether a race with that time limit, begun now, could still be running at the stop."""
    return stop is not None and limit_ms is not None and now + _START_MS + limit_ms > stop.at


def require_time(stop: Stop | None, now: int, limit_ms: int | None) -> None:
    if cuts_short(stop, now, limit_ms):
        raise refusal()


def refusal() -> Refusal:
    return Refusal(
        "stopping",
        "The site is about to stop for maintenance, which would cut this race short. "
        "Try again afterwards.",
    )
