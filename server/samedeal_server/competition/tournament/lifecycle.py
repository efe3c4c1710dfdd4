"""What happens to a tournament by itself: a round begins or closes, or it is given up."""

from samedeal_server.competition.tournament.events import (
    Closed,
    Curtailed,
    Event,
    Postponed,
    Released,
)
from samedeal_server.competition.tournament.tournament import Tournament
from samedeal_server.race.lifecycle import KEEP_MS
from samedeal_server.race.stops import Stop, cuts_short


def advance(
    tournament: Tournament, now: int, through: int | None = None, stop: Stop | None = None
) -> list[Event]:
    """The step that it is ready for, if any. Everyone is known to be `through` that round."""
    if tournament.phase == "finished" or tournament.is_closing:
        return []
    is_due = now >= due(tournament)
    if tournament.phase == "round":
        return [Closed()] if is_due or through == tournament.round else []
    is_cut_short = cuts_short(stop, now, tournament.time_limit_ms(tournament.round + 1))
    if tournament.is_postponed:
        return [] if is_cut_short else [Postponed(False)]
    if not is_due:
        return []
    if tournament.next_at is None or not tournament.entrants:
        return [Curtailed()]
    if is_cut_short:
        return [Postponed()]
    return [Released()] if tournament.is_next_dealt else []


def due(tournament: Tournament) -> int:
    """When to call `advance` again, if nothing happens before."""
    if tournament.phase == "round":
        return tournament.deadline
    return tournament.next_at or tournament.made_at + KEEP_MS


def needs_deal(tournament: Tournament) -> bool:
    """A deal is found a round ahead, but none for a tournament that nobody has entered."""
    return bool(tournament.entrants) and tournament.has_next_round and not tournament.is_next_dealt
