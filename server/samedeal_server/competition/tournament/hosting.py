"""What the host asks of a tournament. Each function gives the events to write, or a Refusal."""

from samedeal_protocol.errors import Refusal
from samedeal_server.competition.tournament import events
from samedeal_server.competition.tournament.entering import require_unfinished
from samedeal_server.competition.tournament.events import Event
from samedeal_server.competition.tournament.tournament import LAST_CALL_MS, Tournament
from samedeal_server.race import stops

_MOST_HOLDS = 100


def require_host(tournament: Tournament, id: str) -> None:
    if tournament.host != id:
        raise Refusal("not_host", "Only the tournament's host can do that.")
    require_unfinished(tournament)


def start(tournament: Tournament, round: int, now: int, stop: stops.Stop | None) -> list[Event]:
    """Begin that round, unless it has begun by itself while its deal was sought."""
    require_unfinished(tournament)
    if tournament.round >= round:
        return []
    if not tournament.entrants:
        raise Refusal("not_allowed", "Nobody has entered yet.")
    if now < tournament.held_until:
        raise Refusal("not_allowed", "The server was down. Give everyone a few seconds to return.")
    stops.require_time(stop, now, tournament.time_limit_ms(round))
    if not tournament.is_next_dealt:
        raise Refusal("solver_busy", "The round's deal is not ready. Try again in a moment.")
    return [events.Released()]


def end_round(tournament: Tournament, now: int) -> list[Event]:
    if tournament.phase != "round":
        raise Refusal("not_started", "No round is running.")
    in_time = not tournament.is_closing and now + LAST_CALL_MS < tournament.deadline
    return [events.Hurried()] if in_time else []


def hold(tournament: Tournament, held: bool) -> list[Event]:
    if tournament.phase != "break":
        raise Refusal("not_allowed", "Only a break between two rounds can be held.")
    if held and tournament.holds >= _MOST_HOLDS:
        raise Refusal("too_many_changes", "This break has been held too often.")
    return [events.Held(held)] if held or tournament.is_held else []


def remove(tournament: Tournament, id: str) -> list[Event]:
    require_unfinished(tournament)
    if id in tournament.removed:
        return []
    if id not in tournament.entrants:
        raise Refusal("unknown_player", "That player is not in this tournament.")
    return [events.Removed(id)]


def finish(tournament: Tournament, now: int) -> list[Event]:
    if tournament.is_curtailed or tournament.phase == "finished":
        return []
    last_call = end_round(tournament, now) if tournament.phase == "round" else []
    return [*last_call, events.Curtailed()]
