"""What happens to a race by itself: it starts, it closes, or it is given up."""

from samedeal_server.race import events, going_first, stops
from samedeal_server.race.events import Cancelled, Closed, CountedDown, Started, Transition
from samedeal_server.race.race import Race
from samedeal_server.race.seat import Seat

KEEP_MS = 7 * 24 * 60 * 60 * 1000  # for a lobby, and for an untimed game since it was last touched
# Bots and ghosts move at planned times. If their server is late, they get this long to catch up.
AUTOPLAY_GRACE_MS = 30_000
_POSTPONED_POLL_MS = 5000  # a stop may be cancelled at any time


def advance(race: Race, now: int) -> list[Transition]:
    """The step that the race is ready for, if any."""
    if race.phase == "lobby":
        return _around_the_stop(race, _from_lobby(race, now), now)
    if race.first and race.phase == "racing":
        return going_first.advance(race, race.first, now)
    if race.phase == "countdown" and now >= race.start:
        absent = any(not (seat.connected or seat.retired) for seat in race.people)
        return [Cancelled() if absent and race.origin.is_rated else Started()]
    if race.phase == "racing" and is_decided(race, now):
        return [Closed()]
    if race.phase == "racing" and race.deadline is None and now >= _abandoned_at(race):
        return [Cancelled()]
    return []


def due(race: Race, now: int) -> int:
    """When to call `advance` again, if nothing happens before."""
    if race.first:
        return going_first.due(race, race.first)
    if race.is_postponed:
        return now + _POSTPONED_POLL_MS
    if race.phase == "lobby":
        waits = (at for at in (race.starts_by, race.held_until) if at and at > now)
        return min([*waits, race.expires])
    if race.phase == "countdown":
        return race.start
    if (deadline := race.deadline) is None:
        return _abandoned_at(race)
    return deadline if now < deadline else race.uptime.after(deadline, AUTOPLAY_GRACE_MS)


def require_time(race: Race, transitions: list[Transition], now: int) -> None:
    """Refuse what would start a player's own clock, if the site's stop would cut it short.

    A lobby that waits for others is postponed instead.
    """
    for each in transitions if race.site_stop else ():
        if isinstance(each, events.WentFirst) or (race.first and isinstance(each, events.Seated)):
            stops.require_time(race.site_stop, now, race.own_limit_ms)
        elif isinstance(each, events.Connected) and _starts_on_sitting(race):
            stops.require_time(race.site_stop, now, race.rules.time_limit_ms)


def is_through(race: Race, seat: Seat, now: int) -> bool:
    if race.first:
        return going_first.is_through(race, seat, now)
    if seat.status != "playing" or race.phase == "finished":
        return True
    deadline = race.deadline
    if deadline is None or now < deadline:
        return False
    return seat.person or now >= race.uptime.after(deadline, AUTOPLAY_GRACE_MS)


def is_decided(race: Race, now: int) -> bool:
    return has_one_loser(race) or all(is_through(race, seat, now) for seat in race.seats.values())


def has_one_loser(race: Race) -> bool:
    """All the others have won, so the last place is certain."""
    winners = sum(seat.status == "won" for seat in race.seats.values())
    return 0 < winners == len(race.seats) - 1 and not (race.origin.plays_out or race.first)


def _abandoned_at(race: Race) -> int:
    touched = max([race.changed_at, *(race.start + seat.last_ms for seat in race.seats.values())])
    return race.uptime.after(touched, KEEP_MS)


def _all_are_ready(race: Race, now: int) -> bool:
    """A seat still counts as connected just after its server has stopped, so that is not enough."""
    is_held = now < race.held_until
    return all(s.ready and s.connected and (s.is_back or not is_held) for s in race.people)


def _starts_on_sitting(race: Race) -> bool:
    return race.phase == "lobby" and race.rules.seats == 1 and all(s.ready for s in race.people)


def _around_the_stop(race: Race, steps: list[Transition], now: int) -> list[Transition]:
    """A lobby's `steps`, but with no start that the site's stop would cut short."""
    if not stops.cuts_short(race.site_stop, now, race.rules.time_limit_ms):
        return [events.Postponed(False)] if race.is_postponed else steps
    if steps in ([CountedDown()], [Started()]):
        return [] if race.is_postponed else [events.Postponed()]
    return steps


def _from_break(race: Race, starts_by: int, now: int) -> list[Transition]:
    is_expired = now >= race.expires and not race.is_postponed
    if is_expired or len(race.seats) < 2 or not race.people:
        return [Cancelled()]
    return [CountedDown()] if _all_are_ready(race, now) or now >= starts_by else []


def _from_lobby(race: Race, now: int) -> list[Transition]:
    if race.starts_by:
        return _from_break(race, race.starts_by, now)
    full = len(race.seats) == race.rules.seats
    is_called_off = race.origin.challenged and race.unseated
    if now >= race.expires or is_called_off or not (full or race.origin.is_hosted):
        return [Cancelled()]
    if full and _all_are_ready(race, now):
        return [Started() if race.rules.seats == 1 else CountedDown()]
    return []
