"""What happens to a race by itself: it starts, it closes, or it is given up."""

from samedeal_server.race.events import Cancelled, Closed, CountedDown, Started, Transition
from samedeal_server.race.race import Race
from samedeal_server.race.seat import Seat

KEEP_MS = 7 * 24 * 60 * 60 * 1000  # for a lobby, and for an untimed game since it was last touched
# Bots and ghosts move at planned times. If their server is late, they get this long to catch up.
AUTOPLAY_GRACE_MS = 30_000


def advance(race: Race, now: int) -> list[Transition]:
    """The step that the race is ready for, if any."""
    if race.phase == "lobby":
        return _from_lobby(race, now)
    if race.phase == "countdown" and now >= race.start:
        absent = any(not (seat.connected or seat.retired) for seat in race.people)
        return [Cancelled() if absent and race.terms.rated else Started()]
    if race.phase == "racing" and is_decided(race, now):
        return [Closed()]
    if race.phase == "racing" and race.deadline is None and now >= race.last_at + KEEP_MS:
        return [Cancelled()]
    return []


def due(race: Race, now: int) -> int:
    """When to call `advance` again, if nothing happens before."""
    if race.phase == "lobby":
        starts_by = race.terms.starts_by or 0
        return starts_by if now < starts_by else race.terms.expires
    if race.phase == "countdown":
        return race.start
    if (deadline := race.deadline) is None:
        return race.last_at + KEEP_MS
    return deadline if now < deadline else deadline + AUTOPLAY_GRACE_MS


def is_through(race: Race, seat: Seat, now: int) -> bool:
    if seat.status != "playing" or race.phase == "finished":
        return True
    deadline = race.deadline
    return deadline is not None and now >= deadline + (0 if seat.person else AUTOPLAY_GRACE_MS)


def is_decided(race: Race, now: int) -> bool:
    return has_one_loser(race) or all(is_through(race, seat, now) for seat in race.seats.values())


def has_one_loser(race: Race) -> bool:
    """All the others have won, so the last place is certain."""
    winners = sum(seat.status == "won" for seat in race.seats.values())
    return 0 < winners == len(race.seats) - 1 and not race.terms.play_out


def _from_break(race: Race, starts_by: int, now: int) -> list[Transition]:
    if now >= race.terms.expires or len(race.seats) < 2 or not race.people:
        return [Cancelled()]
    all_ready = all(seat.ready and seat.connected for seat in race.people)
    return [CountedDown()] if all_ready or now >= starts_by else []


def _from_lobby(race: Race, now: int) -> list[Transition]:
    if race.terms.starts_by:
        return _from_break(race, race.terms.starts_by, now)
    full = len(race.seats) == race.terms.seats
    if now >= race.terms.expires or not (full or race.terms.hosted):
        return [Cancelled()]
    if full and all(seat.ready and seat.connected for seat in race.people):
        return [Started() if race.terms.seats == 1 else CountedDown()]
    return []
