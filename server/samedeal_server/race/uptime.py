"""Time as it counts against players: a watch that stops while no server can take a move."""

from typing import NamedTuple

RETURN_MS = 15_000  # after an outage, nothing starts until clients have had this long to return


class Uptime(NamedTuple):
    outages: tuple[tuple[int, int], ...] = ()  # from and to, oldest first

    def after(self, since: int, ms: int) -> int:
        """The time by which servers have been up for `ms`, counting from `since`."""
        for start, end in self.outages:
            if start >= since + ms:
                break
            if end > since:
                since, ms = end, ms - max(0, start - since)
        return since + ms

    def between(self, since: int, until: int) -> int:
        """For how long servers were up between the two times."""
        down = sum(max(0, min(end, until) - max(start, since)) for start, end in self.outages)
        return until - since - down

    def first_after(self, at: int) -> tuple[int, int] | None:
        """The earliest outage that ended after that time."""
        if not self.outages or self.outages[-1][1] <= at:  # the usual case
            return None
        return next(outage for outage in self.outages if outage[1] > at)


def extended(since: int, deadline: int, outage: tuple[int, int]) -> int:
    """The new end of a limit that was running from `since` until `deadline`."""
    return Uptime((outage,)).after(since, deadline - since)
