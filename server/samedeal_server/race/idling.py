"""What becomes of connected players who make no move while others wait.

They are asked whether they are still playing, and are through unless they move or say so.
"""

from samedeal_server.race.events import Asked, Retired, Stayed, Transition
from samedeal_server.race.race import Race
from samedeal_server.race.seat import Seat
from samedeal_server.race.uptime import Uptime

IDLE_MS = 60_000
ANSWER_MS = 20_000


def holds_up_others(race: Race) -> bool:
    """Whether a person waits for someone who is connected. Bots and ghosts do not mind waiting."""
    is_waited_for = race.asked_at or any(seat.status != "playing" for seat in race.people)
    return bool(is_waited_for and _present(race))


def last_active(race: Race) -> int:
    """When someone who is still playing last moved or answered, or else the start."""
    return max([race.start, *(seat.active_at for seat in race.people if seat.status == "playing")])


def idle_at(race: Race, uptime: Uptime) -> int | None:
    """When those who were asked are through, unless the time limit ends their game first."""
    if not race.asked_at:
        return None
    at = uptime.after(race.asked_at, ANSWER_MS)
    return None if race.deadline and at >= race.deadline else at


def due(race: Race, uptime: Uptime) -> int | None:
    """When `stop_waiting` has its next step, if nobody moves before."""
    if not holds_up_others(race):
        return None
    return idle_at(race, uptime) if race.asked_at else uptime.after(last_active(race), IDLE_MS)


def stop_waiting(race: Race, uptime: Uptime, now: int) -> list[Transition]:
    if (at := due(race, uptime)) is None or now < at:
        return []
    return [Retired(seat.id, idle=True) for seat in _present(race)] if race.asked_at else [Asked()]


def ask(race: Race, uptime: Uptime, now: int) -> list[Transition]:
    """Ask the idle on behalf of people who wait outside this race, as in a tournament's round."""
    is_idle = now >= uptime.after(last_active(race), IDLE_MS)
    return [Asked()] if is_idle and _present(race) and not race.asked_at else []


def stay(race: Race, id: str) -> list[Transition]:
    """Answer the question. Unasked, this writes nothing, so it cannot fill the log."""
    return [Stayed(id)] if race.asked_at and race.seats.get(id) in _present(race) else []


def _present(race: Race) -> list[Seat]:
    """Only those who are connected can be asked. `absence` deals with the rest."""
    people = race.people if race.phase == "racing" and not race.first else ()
    return [seat for seat in people if seat.status == "playing" and seat.connected]
