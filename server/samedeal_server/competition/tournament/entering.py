"""What players ask of a tournament. Each function gives the events to write, or a Refusal."""

from samedeal_protocol.errors import Refusal
from samedeal_server.competition.tournament.events import Cause, Entered, Event, Withdrew
from samedeal_server.competition.tournament.tournament import Tournament

_MOST_WITHDRAWALS = 20
_SHUT_OUT: dict[Cause, str] = {
    "host": "The host removed you from this tournament.",
    "machine": "This tournament is for people, and your player is a machine or has a marked run.",
    "banned": "Your player is banned from public tournaments.",
}


def enter(tournament: Tournament, id: str, resume: bool = False) -> list[Event]:
    if id in tournament.entrants:
        return []
    if id in tournament.removed:
        raise shut_out(tournament.removed[id])
    if resume:
        raise Refusal("not_seated", "You are not entered in this tournament.")
    require_unfinished(tournament)
    if tournament.is_knockout and tournament.round:
        raise Refusal("already_started", "A knockout takes no entries after its start.")
    if len(tournament.entrants) >= (most := tournament.max_entrants):
        raise Refusal(
            "tournament_full", "This tournament is full: it takes {most} entrants.", most=most
        )
    if tournament.withdrawals[id] >= _MOST_WITHDRAWALS:
        raise Refusal("too_many_changes", "You have withdrawn from this tournament too often.")
    return [Entered(id)]


def withdraw(tournament: Tournament, id: str) -> list[Event]:
    """From the start on, an entrant stays in the standings."""
    return [Withdrew(id)] if tournament.phase == "waiting" and id in tournament.entrants else []


def require_unfinished(tournament: Tournament) -> None:
    if tournament.phase == "finished":
        raise Refusal("race_over", "The tournament is over.")


def unfitness(tournament: Tournament, machine: bool, banned: bool) -> Cause | None:
    """Why such a player has no place in it, if they have none."""
    if banned and tournament.options.listed:
        return "banned"
    return "machine" if machine and tournament.options.people_only else None


def shut_out(cause: Cause) -> Refusal:
    return Refusal("not_allowed", _SHUT_OUT[cause])
