"""Why and when a race, or a seat's part in it, came to an end."""

from samedeal_protocol.races import Ending, Through
from samedeal_server.race.lifecycle import has_one_loser
from samedeal_server.race.race import Race
from samedeal_server.race.seat import Seat


def ending(race: Race) -> Ending | None:
    if race.phase != "finished" or race.cancelled:
        return None
    if all(seat.status != "playing" for seat in race.seats.values()):
        return "through"
    return "decided" if has_one_loser(race) else "time"


def through(race: Race, seat: Seat) -> tuple[Through, int] | None:
    """Why the seat plays no more, and since what time in the race."""
    if seat.status == "won":
        return "won", seat.last_ms
    if seat.out_of_time:
        return "time", seat.retired_ms
    if seat.retired:
        return "gone" if seat.gone else "idle" if seat.idle else "done", seat.retired_ms
    match ending(race):
        case "decided":
            return "beaten", max(each.best_ms for each in race.seats.values())
        case "time":
            return "time", min(race.closed_at, race.deadline or race.closed_at) - race.start
    return None


def played_on(race: Race, seat: Seat) -> bool:
    """Whether a bot or a ghost reached its best only after every person had stopped."""
    stops = (through(race, person) for person in race.people)
    return not seat.person and all(stop and stop[1] < seat.best_ms for stop in stops)
