"""The result of a race, and the break between two races of a match."""

from rich.console import RenderableType
from rich.text import Text

from samedeal_client.client import Client
from samedeal_client.race import Race
from samedeal_client.terminal.names import Names
from samedeal_client.terminal.rankings import draw_standings
from samedeal_client.terminal.screens.bars import has_left, match_score, recorded
from samedeal_client.terminal.screens.marks import MARKED
from samedeal_client.terminal.screens.notice import Notice, link, quiet, warning
from samedeal_client.terminal.words import countdown, counted
from samedeal_protocol.races import Standing

_AGAIN = {"solo": "New deal", "daily": "Practise", "practice": "Try again", "ghost": "Try again"}
_NO_WINNER = {
    "deserted": "The match is over, because fewer than two players remain.",
    "no_progress": "The match is over, after two races in a row with no progress.",
}


def result(client: Client, race: Race, standings: list[Standing]) -> Notice:
    shown = Notice(_verdict(race, standings), _outcome(client, race, standings))
    if match := race.match:
        shown.body.append(Text(match_score(race), "bold"))
        if not match.ending:
            return shown
        if winner := race.players.get(match.winner or ""):
            name = Names(race.players.values())(winner)
            shown.title = "You win the match!" if winner is race.me else f"{name} wins the match"
        else:
            shown.body.append(quiet(_NO_WINNER.get(match.ending, "The match is over.")))
    if race.seed:
        shown.body += [quiet(f"Seed {race.seed}"), link(client, "replay", race.replay or race.code)]
    if race.offer and (asker := race.players.get(race.offer.by or "")):
        kind = "an unrated rematch" if race.offer.unrated else "a rematch"
        news = "went first in a return race" if race.offer.recorded else f"offers {kind}"
        shown.body.append(Text(f"{Names(race.players.values())(asker)} {news}."))
    if race.room.kind == "quick" and race.me and _is_deserted(race):
        shown.button, shown.action = "New opponent (O)", "new_opponent"
    elif race.me:
        shown.button, shown.action = f"{_again(race)} (N)", "again"
    return shown


def match_break(client: Client, race: Race) -> Notice:
    last, match = client.previous_race, race.match
    shown = Notice("Between races")
    if last and last.standings:
        shown = Notice(_verdict(last, last.standings), _outcome(client, last, last.standings))
    elif last:
        shown.body += late_moves(last)
    shown.body.append(Text(match_score(race), "bold"))
    if race.postponed:
        shown.body.append(quiet("The next race starts after the maintenance."))
    elif match and match.next_at:
        ready = sum(seat.ready for seat in race.players.values())
        wait = countdown(match.next_at - client.now)
        shown.body.append(
            quiet(f"Race {match.number} in {wait} · {ready} of {len(race.players)} ready")
        )
    if race.me and not race.me.ready:
        shown.button, shown.action = "Ready (N)", "again"
    return shown


def late_moves(race: Race) -> list[Text]:
    late = f"{counted(race.void, 'move')} came too late, and did not count."
    return [warning(late)] if race.void else []


def _outcome(client: Client, race: Race, standings: list[Standing]) -> list[RenderableType]:
    notes = [quiet("Time ran out.")] if race.ending == "time" else []
    if note := recorded(client, race):
        notes.append(quiet(f"One player went first. {note}."))
    if race.room.first and len(standings) == 1:
        notes.append(quiet("Nobody raced this run in time."))
    if any(seat.played_on for seat in race.players.values()):
        notes.append(quiet(f"The {_stand_ins(race)} played on after every person was through."))
    names = Names(race.players.values())
    idle = (seat for seat in race.players.values() if seat.through == "idle")
    notes += [quiet(f"{names(seat)} stopped moving, which ended their game.") for seat in idle]
    notes += late_moves(race)
    if {(each.machine, bool(each.rating)) for each in standings} == {(True, True), (False, False)}:
        notes.append(quiet("A race against a machine does not change a person's rating."))
    if any(standing.marked and standing.id == client.player.id for standing in standings):
        notes += [warning(MARKED), warning("Press A to see why, and to ask for a review.")]
    gone = {seat.id for seat in race.players.values() if has_left(seat) and not race.room.first}
    return [draw_standings(standings, race.goal, client.player.id, gone), "", *notes]


def had_turns(race: Race) -> bool:
    """Whether one went first and the other followed."""
    return any(seat.recorded for seat in race.players.values())


def _is_deserted(race: Race) -> bool:
    """Whether a rematch would be an empty room."""
    rivals = (seat for seat in race.players.values() if seat is not race.me)
    are_gone = all(has_left(seat) or seat.through == "idle" for seat in rivals)
    return not race.rematch and (are_gone or had_turns(race))


def _stand_ins(race: Race) -> str:
    if race.room.kind == "ghost":
        return "ghost"
    return "bots" if sum(bool(seat.bot) for seat in race.players.values()) > 1 else "bot"


def _again(race: Race) -> str:
    if race.room.carries_on and not race.room.date:
        return "New deal"
    if race.rematch and race.offer and race.offer.recorded:
        is_own = race.me and race.offer.by == race.me.id
        return "See your waiting run" if is_own else "Play the return race"
    if race.rematch:
        return "Accept the rematch"
    if had_turns(race):
        return "Go first in a return race"
    return _AGAIN.get(race.room.kind, "Rematch, unrated" if race.room.rated else "Rematch")


def _verdict(race: Race, standings: list[Standing]) -> str:
    first = [standing for standing in standings if standing.place == 1]
    if len(standings) == 1:
        return "Cleared!" if first[0].won else "Game over"
    if len(first) > 1:
        return "A tie"
    mine = race.me and race.me.id == first[0].id
    return "You win!" if mine else f"{Names(standings)(first[0])} wins"
