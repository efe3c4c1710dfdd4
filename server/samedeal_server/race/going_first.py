"""A race for two in which one goes first, and the taker races the recording later.

It is one race with one log, but each seat has its own start. The race's phase stays "racing" from
the first player's first card until the close. `playback.py` has what each player sees of it.
"""

from samedeal_protocol.errors import Refusal
from samedeal_server.race import events
from samedeal_server.race.events import Transition
from samedeal_server.race.race import Race
from samedeal_server.race.seat import Seat

WAIT_MS = 7 * 24 * 60 * 60 * 1000  # for a taker
NO_SHOW_MS = 10_000  # for someone from the queue to sit down


def begin(race: Race, id: str) -> list[Transition]:
    if race.first and race.first.id == id:
        return []
    if race.phase != "lobby":
        raise Refusal("already_started", "The race has already started.")
    if not race.origin.allows_going_first or race.rules.seats != 2 or [*race.seats] != [id]:
        raise Refusal("not_allowed", "You can go first in a single race for two, if you are alone.")
    return [events.WentFirst(id)]


def has_free_seat(race: Race) -> bool:
    """Whether someone has gone first, and nobody has come to race them."""
    return race.first is not None and race.taker is None and race.phase == "racing"


def is_waiting(race: Race) -> bool:
    """Whether the run is over, and may be paired from the queue if it came from there."""
    return has_free_seat(race) and bool(race.recorded_at) and not _is_dropped(race)


def is_pending(race: Race, seat: Seat) -> bool:
    """Whether the seat's player went first, is through, and has a result to wait for."""
    is_on = race.phase == "racing" and not _is_dropped(race)
    return is_on and seat is race.first and bool(race.recorded_at)


def expires(race: Race) -> int:
    return race.uptime.after(race.recorded_at or race.went_first_at, WAIT_MS)


def deadline(race: Race, seat: Seat) -> int | None:
    return seat.start + race.own_limit_ms if seat.start else None


def is_through(race: Race, seat: Seat, now: int) -> bool:
    is_late = seat.has_cards and now >= seat.start + race.own_limit_ms
    return is_late or seat.status != "playing" or race.phase == "finished"


def advance(race: Race, first: Seat, now: int) -> list[Transition]:
    """The step that the race is ready for, if any."""
    taker = race.taker
    if not race.recorded_at and is_through(race, first, now):
        return [events.Recorded(first.id)]
    if taker and not taker.has_cards:
        return _before_the_cards(race, taker, now)
    if not race.recorded_at:
        return []
    if _is_dropped(race):
        return [events.Cancelled()]
    is_over = is_through(race, taker, now) if taker else now >= expires(race)
    return [events.Closed()] if is_over else []


def due(race: Race, first: Seat) -> int:
    """When to call `advance` again, if nothing happens before."""
    taker = race.taker
    if taker and not taker.has_cards:
        at = taker.start or _no_show_at(race, taker)
    else:
        at = taker.start + race.own_limit_ms if taker else expires(race)
    return at if race.recorded_at else min(at, first.start + race.own_limit_ms)


def withdraw(race: Race, id: str) -> list[Transition]:
    """Call the race off because its first player is being deleted, unless it is being raced."""
    is_theirs = race.first is not None and race.first.id == id and race.phase == "racing"
    return [events.Cancelled()] if is_theirs and not (race.taker and race.taker.has_cards) else []


def _before_the_cards(race: Race, taker: Seat, now: int) -> list[Transition]:
    """A taker who is gone has seen nothing, so the run can wait for another."""
    gone: list[Transition] = [events.Unseated(taker.id)]
    if taker.retired:
        return gone
    if not taker.start:
        if taker.connected:
            return [events.TookUp(taker.id)]
        return gone if now >= _no_show_at(race, taker) else []
    if now < taker.start:
        return []
    return [events.Dealt(taker.id)] if taker.connected else gone


def _no_show_at(race: Race, taker: Seat) -> int:
    return race.uptime.after(taker.away_since, NO_SHOW_MS)


def _is_dropped(race: Race) -> bool:
    return race.origin.is_rated and race.first is not None and not race.first.best
