"""The conditions that a client waits for. Each raises `Refusal` once it cannot come true."""

from samedeal_client.errors import refusal
from samedeal_client.race import Race, seat_lost
from samedeal_client.state import State


def dealt(state: State) -> Race | None:
    race = state.race
    if state.tournament:
        if race and race.playing:
            return race
        if all_over(state):
            raise refusal("race_over", "The tournament is over.")
        return None
    if _queueing(state):
        return None
    if race is None or race.left:
        raise seat_lost(race)
    more_to_come = race.match is not None and not race.match.ending
    return (
        race if race.phase == "racing" or (race.phase == "finished" and not more_to_come) else None
    )


def just_closed(state: State) -> Race | None:
    """The race whose result is, or is about to be, the latest news."""
    race, tournament = state.race, state.tournament
    if race is None or state.queued:
        return None
    if tournament:
        return race if race.room.tournament == tournament.code else None
    race = (state.previous_race or race) if race.between_races else race
    return race if race.standings else None


def all_over(state: State) -> bool:
    """Whether the tournament, the match or the single race has ended."""
    race = state.race
    if left := state.tournament_left:
        raise refusal("seat_taken" if left.reason == "replaced" else "not_seated", left.message)
    if state.tournament:
        return state.tournament.phase == "finished"
    if _queueing(state):
        return False
    if race is None or race.left:
        raise seat_lost(race)
    return bool(race.standings) and (race.match is None or bool(race.match.ending))


def _queueing(state: State) -> bool:
    if state.queue_closed:
        raise refusal("stopping", state.queue_closed.message)
    left = state.race and state.race.left
    return bool(state.queued or (left and left.reason == "no_show"))
