"""What each player may know of a race in which one went first, until it closes.

The first player sees a race that they are alone in, so they can neither watch nor help. The taker
sees a sealed race, with the first run as it stood when it was as old as their own.
"""

from copy import copy
from dataclasses import replace

from samedeal_server.race import going_first
from samedeal_server.race.race import Race
from samedeal_server.race.run import Run
from samedeal_server.race.seat import Seat
from samedeal_server.race.uptime import Uptime


def seen_from(race: Race, seat: Seat | None, now: int) -> Race:
    """A copy of the race to build this seat's messages from. Any other race is given as it is."""
    if race.first is None or race.phase == "finished":
        return race
    assert seat is not None, "nobody can watch such a race"
    seen = copy(race)
    seen.rules = replace(race.rules, sealed=True)
    seen.start, seen.deadline = seat.start, going_first.deadline(race, seat)
    seen.uptime = Uptime(tuple(each for each in race.uptime.outages if each[1] > seat.seated_at))
    if seat is race.first:
        seen.seats = {seat.id: seat}
        seen.phase = "finished" if going_first.is_pending(race, seat) else "racing"
    else:
        seen.first = _as_it_stood(race, race.first, now - seat.start if seat.has_cards else -1)
        seen.seats = {seen.first.id: seen.first, seat.id: seat}
        seen.phase = "racing" if seat.has_cards else "countdown"
        seen.revision = int(seat.has_cards)  # the real count could tell how the first run ended
    return seen


def next_change(race: Race, taker: Seat, now: int) -> int | None:
    """When the taker next sees the first player's progress change, as far as is known."""
    timeline = race.first.timeline if race.first else ()
    return next((taker.start + ms for ms, _ in timeline if taker.start + ms > now), None)


def _as_it_stood(race: Race, first: Seat, ms: int) -> Seat:
    end_ms = first.last_ms if first.status == "won" else first.retired_ms
    if first.status != "playing" and ms >= end_ms:
        return first
    # A new seat, so that nothing later shows unless it is copied here.
    then = Seat(first.id, first.name, Run(race.board), True, None, first.skill, first.machine)
    then.timeline = [point for point in first.timeline if point[0] <= ms]
    for at, progress in then.timeline:
        then.progress = progress
        if progress > then.best:
            then.best, then.best_ms = progress, at
    return then
