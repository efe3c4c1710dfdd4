"""Chooses what stands in place of the cards: the queue, a lobby, a countdown or a result."""

from rich.table import Table
from rich.text import Text

from samedeal_client.client import Client
from samedeal_client.race import Race
from samedeal_client.terminal import palette
from samedeal_client.terminal.games import UPGRADE, family_of, is_known
from samedeal_client.terminal.names import Names
from samedeal_client.terminal.screens.bars import game_title, match_score, recorded
from samedeal_client.terminal.screens.going_first import waiting_run
from samedeal_client.terminal.screens.notice import Notice, link, quiet, warning
from samedeal_client.terminal.screens.results import match_break, result
from samedeal_client.terminal.screens.tournament_notices import tournament_notice
from samedeal_client.terminal.words import clock, countdown
from samedeal_protocol.replies import Left, Queued


def notice(client: Client) -> Notice | None:
    """None while there are cards to show."""
    race, tournament = client.race, client.tournament
    if queued := client.queued:
        return _queue(client, queued)
    if tournament and client.tournament_left:
        return _out("You are out of this tournament", client.tournament_left)
    if tournament and not (race and race.playing):
        return tournament_notice(client, tournament)
    if race is None or (race.left and race.left.reason == "left"):
        return Notice("You are not in a race", [], "Menu", "back")
    if race.left and (race.pending or race.left.reason == "dropped"):
        return _out("You are out of this race", race.left)
    if race.standings and race.pending:
        return waiting_run(client, race, race.standings[0])
    if race.standings:
        return result(client, race, race.standings)
    if race.left:
        return _out("You are out of this race", race.left)
    return _before_the_close(client, race)


def _queue(client: Client, queued: Queued) -> Notice:
    waited = f"{game_title(client, queued.variant)} · {clock(client.now - queued.since)}"
    shown = Notice("Looking for a rival", [quiet(waited)])
    if client.go_first_offered:
        shown.body += ["", "Nobody is here just now. Play now, and a rival races your run later."]
        shown.body.append("It is rated, and the result comes to your inbox.")
        if client.bot_offered:
            shown.body.append(quiet("Or press B for an unrated race against a bot."))
        shown.button, shown.action = "Go first (F)", "go_first"
    elif client.bot_offered:
        shown.button, shown.action = "Race a bot instead", "accept_bot"
    return shown


def _before_the_close(client: Client, race: Race) -> Notice | None:
    game = client.games.get(race.variant)
    views = [view for view in (race.board, *(seat.board for seat in race.players.values())) if view]
    if not (is_known(game) and all(family_of(game, view) for view in views)):
        page = link(client, "r" if race.me else "watch", race.room.tournament or race.code)
        return Notice("This version cannot draw this game", [quiet(UPGRADE), page])
    if race.phase == "lobby" and race.room.kind == "quick":
        return Notice("Rival found", [quiet("Waiting for them to sit down.")])
    if race.phase == "lobby":
        return match_break(client, race) if race.between_races else _lobby(client, race)
    if race.phase == "countdown":
        seconds = max(1, -(-((race.start or 0) - client.now) // 1000))
        names = " · ".join(map(Names(race.players.values()), race.players.values()))
        lines = filter(None, [match_score(race) or names, recorded(client, race)])
        return Notice(f"Starting in {seconds}", [*map(quiet, lines)])
    if views:
        return None
    return Notice("A sealed race", [quiet("Its cards are shown in the replay, after the close.")])


def may_go_first(race: Race) -> bool:
    is_alone = race.me is not None and len(race.players) == 1
    return race.phase == "lobby" and is_alone and race.room.seats == 2 and not race.room.first_to


def _out(title: str, left: Left) -> Notice:
    back = ("Play here", "take_back") if left.reason == "replaced" else ("Menu", "back")
    return Notice(title, [quiet(left.message)], *back)


def _lobby(client: Client, race: Race) -> Notice:
    seats, names = Table.grid(padding=(0, 2)), Names(race.players.values())
    for seat in race.players.values():
        state = Text("✓ ready", palette.GREEN) if seat.ready else quiet("not ready")
        name = Text(names(seat), palette.GOLD if seat is race.me else "")
        role = quiet("host" if seat.id == race.host else "")
        seats.add_row(name, role, warning("away") if seat.connected is False else state)
    for _ in range(race.room.seats - len(race.players)):
        seats.add_row(quiet("kept for your rival" if race.room.challenged else "free seat"))
    room = race.room
    terms = [f"first to {room.first_to}"] if room.first_to else []
    terms += [f"deal #{room.seed}"] if room.seed else []
    terms.append(countdown(room.time_limit_ms) if room.time_limit_ms else "no time limit")
    terms.append("undo allowed" if room.undo else "no undo")
    terms.append("sealed" if room.sealed else "spectators see the cards")
    watching = quiet("To watch only: ").append(link(client, "watch", race.code))
    body = [link(client, "r", race.code), watching, quiet(" · ".join(terms))]
    if room.challenged:
        body[0] = quiet("A challenge. It stays open if you go back to the menu.")
    lobby = Notice(f"Room {race.code}", [*body, "", seats])
    if race.postponed:
        lobby.body.append(warning("The race starts after the maintenance."))
    if may_go_first(race):
        lobby.body.append(quiet("F: go first, and your friend races your run when they like."))
    if race.me:
        lobby.button, lobby.action = "Not ready" if race.me.ready else "Ready", "ready"
    return lobby
