"""What players ask of a tournament. Each function gives the events to write, or a Refusal."""

from samedeal_protocol.errors import Refusal
from samedeal_server.competition.tournament.events import Cause, Entered, Event, Removed, Withdrew
from samedeal_server.competition.tournament.tournament import Tournament

_MOST_WITHDRAWALS = 20
_SHUT_OUT: dict[Cause, str] = {
    "host": "The host removed you from this tournament.",
    "machine": "This tournament is for people, and your player is a machine or has a marked run.",
    "banned": "Your player is banned from public tournaments.",
    "club": "This tournament is for a club, and you are no longer in it.",
    "late": "The tournament was ended before your first round.",
}


def enter(tournament: Tournament, id: str, resume: bool = False) -> list[Event]:
    if id in tournament.entrants:
        return []
    if resume and id not in tournament.removed:
        raise Refusal("not_seated", "You are not entered in this tournament.")
    require_open_to(tournament, id)
    if resume:
        raise shut_out(tournament.removed[id])
    return [Entered(id)]


def require_open_to(tournament: Tournament, id: str) -> None:
    """Refuse a newcomer, as far as the log can tell. Membership and bans are not in it."""
    cause = tournament.removed.get(id)
    # Someone who is back in the club may enter afresh, unless they have a run in the standings.
    if cause and (cause != "club" or any(id in field.scores for field in tournament.fields)):
        raise shut_out(cause)
    require_unfinished(tournament)
    if not tournament.admits_newcomers:
        raise Refusal("already_started", "Entries have closed, but you can watch.")
    if tournament.is_full:
        most = tournament.max_entrants
        raise Refusal(
            "tournament_full", "This tournament is full: it takes {most} entrants.", most=most
        )
    if tournament.withdrawals[id] >= _MOST_WITHDRAWALS:
        raise Refusal("too_many_changes", "You have withdrawn from this tournament too often.")


def withdraw(tournament: Tournament, id: str) -> list[Event]:
    """From the start on, an entrant stays in the standings."""
    return [Withdrew(id)] if tournament.phase == "waiting" and id in tournament.entrants else []


def leave_club(tournament: Tournament, id: str) -> list[Event]:
    is_in = tournament.phase != "finished" and id in tournament.entrants
    return [Removed(id, "club")] if is_in else []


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
