"""What becomes of a player who stays away while others wait."""

from samedeal_server.race.events import Departed, Retired, Transition
from samedeal_server.race.race import Race
from samedeal_server.race.seat import Seat
from samedeal_server.race.uptime import Uptime

GONE_MS = 60_000


def awaited(race: Race) -> list[Seat]:
    """Those whose absence is all that holds others up: a host, or the last who are playing."""
    if race.phase == "lobby":
        host = race.seats.get(race.host or "")
        return [host] if host and not host.connected and race.is_attended else []
    playing = [seat for seat in race.people if seat.status == "playing"]
    if race.phase != "racing" or race.first or playing == race.people:
        return []
    return [] if any(seat.connected for seat in playing) else playing


def gone_at(race: Race, uptime: Uptime) -> int | None:
    """When the wait for them ends, unless the time limit ends it first."""
    at = max((uptime.after(seat.away_since, GONE_MS) for seat in awaited(race)), default=None)
    return None if at and race.deadline and at >= race.deadline else at


def stop_waiting(race: Race, uptime: Uptime, now: int) -> list[Transition]:
    if (at := gone_at(race, uptime)) is None or now < at:
        return []
    ids = [seat.id for seat in awaited(race)]
    retired = [Retired(id, gone=True) for id in ids if race.phase == "racing"]
    return [*map(Departed, ids), *retired]
