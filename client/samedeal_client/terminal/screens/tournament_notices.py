"""A tournament, whenever there are no cards to play: the wait, a round, a break and the end."""

from datetime import datetime

from rich.text import Text

from samedeal_client.client import Client
from samedeal_client.terminal.screens import tournament_tables as tables
from samedeal_client.terminal.screens.bars import game_title
from samedeal_client.terminal.screens.notice import Notice, link, quiet
from samedeal_client.terminal.screens.results import late_moves
from samedeal_client.terminal.words import countdown, counted, ordinal, stopwatch
from samedeal_protocol.tournaments import RoundReport, Tournament

_ROWS = 10  # of a table, which is all that the server sends and all that 24 lines hold
_ROWS_UNDER_THE_PODIUM = 8
_HOUR_MS = 3_600_000


def tournament_notice(client: Client, tournament: Tournament) -> Notice:
    report = tournament.current
    if tournament.phase == "finished":
        shown = _end(client, tournament)
    elif report is None:
        shown = _wait(client, tournament)
    else:
        shown = (_round if tournament.phase == "round" else _break)(client, tournament, report)
    race = client.race
    if race and (race.room.tournament, race.room.round) == (tournament.code, tournament.round):
        shown.body += late_moves(race)
    if can_enter(tournament):
        shown.button, shown.action = "Play on" if tournament.you else "Enter", "enter"
    elif tournament.barred and tournament.barred.code != "race_over":
        shown.body.append(quiet(tournament.barred.message))
    return shown


def can_enter(tournament: Tournament) -> bool:
    if tournament.entered or tournament.phase == "finished":
        return False
    if tournament.you:
        return tournament.you.status != "out"
    return tournament.barred is None


def _wait(client: Client, tournament: Tournament) -> Notice:
    options = tournament.options
    rounds = counted(options.rounds, "round")
    terms = [
        f"knockout, up to {rounds}" if options.format == "knockout" else f"{rounds} for points"
    ]
    terms.append(", ".join(game_title(client, name) for name in dict.fromkeys(options.variants)))
    terms += [f"{countdown(options.time_limit_ms)} each"] if options.time_limit_ms else []
    terms += [] if options.undo else ["no undo"]
    names = " · ".join(map(tables.names_in(tournament), tournament.newest))
    more = " …" if tournament.total > len(tournament.newest) else ""
    entrants = counted(tournament.total, "entrant") + (", you among them" if tournament.you else "")
    body = [link(client, "t", tournament.code), quiet(" · ".join(terms)), Text()]
    body += [Text(_start(client, tournament), "bold"), Text(), Text(entrants)]
    return Notice(tournament.name, [*body, Text(names + more, "dim", justify="center")])


def _start(client: Client, tournament: Tournament) -> str:
    if tournament.postponed:
        return "It starts after the maintenance."
    if tournament.next_at is None:
        return "It starts when the host says so."
    if (wait := tournament.next_at - client.now) < _HOUR_MS:
        return f"It starts in {countdown(wait)}."
    local = datetime.fromtimestamp(tournament.next_at / 1000).astimezone()
    return f"It starts on {local:%a %d %b %Y at %H:%M %Z}."


def _round(client: Client, tournament: Tournament, report: RoundReport) -> Notice:
    state = f"{report.playing:,} of {report.players:,} still playing"
    if cut := report.cut:
        state += f" · Cut: {ordinal(cut.place)}, on {cut.progress}"
    shown = Notice(f"Round {report.number}: {game_title(client, report.variant)}", [quiet(state)])
    shown.body += ["", tables.draw_round(tournament, report, _ROWS), ""]
    if (you := tournament.you) and you.status == "out":
        shown.body.append(Text(f"You were knocked out in round {you.standing.out}."))
    elif you and tournament.entered:
        shown.body.append(Text("You are through." if you.run else "You play from the next round."))
    return shown


def _break(client: Client, tournament: Tournament, report: RoundReport) -> Notice:
    shown = Notice(f"After round {report.number}", [*_round_result(tournament, report), ""])
    shown.body += [tables.draw_entrants(tournament, _ROWS), ""]
    coming = f"Round {report.number + 1}: {game_title(client, tournament.next_variant or '')}"
    if tournament.postponed:
        shown.body.append(Text(f"{coming}, after the maintenance", "bold"))
    elif tournament.held or tournament.next_at is None:
        shown.body.append(Text(f"{coming}, when the host ends the break", "bold"))
    else:
        shown.body.append(
            Text(f"{coming}, in {countdown(tournament.next_at - client.now)}", "bold")
        )
    return shown


def _round_result(tournament: Tournament, report: RoundReport) -> list[Text]:
    if not report.leaders:
        return [quiet("Nobody made progress.")]
    best, you = report.leaders[0], tournament.you
    name, time = tables.names_in(tournament)(best), stopwatch(best.ms)
    lines = [quiet(f"Best run: {name}, {best.progress}/{report.goal} in {time}")]
    if you and you.run:
        place = you.run.place
        own = (
            f"You came {ordinal(place)} of {report.field:,}." if place else "You made no progress."
        )
        if tournament.options.format == "knockout":
            own += " You are knocked out." if you.standing.out else " You go on."
        lines.append(Text(own))
    return lines


def _end(client: Client, tournament: Tournament) -> Notice:
    winners = [entrant for entrant in tournament.standings if entrant.place == 1]
    if len(winners) != 1:
        title = "The tournament ends in a tie" if winners else "The tournament is over"
    elif winners[0].id == client.player.id:
        title = "You win the tournament!"
    else:
        title = f"{tables.names_in(tournament)(winners[0])} wins the tournament"
    table = tables.draw_entrants(tournament, _ROWS_UNDER_THE_PODIUM)
    page = link(client, "t", tournament.code)
    return Notice(title, [tables.draw_podium(tournament), "", table, "", page])
