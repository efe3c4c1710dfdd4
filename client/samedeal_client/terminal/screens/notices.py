"""What stands in place of the cards: the queue, the lobby, the countdown and the result."""

from dataclasses import dataclass, field

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from samedeal_client.client import Client
from samedeal_client.race import Race
from samedeal_client.terminal import palette
from samedeal_client.terminal.games import UPGRADE, family_of, is_known
from samedeal_client.terminal.names import Names
from samedeal_client.terminal.rankings import draw_standings
from samedeal_client.terminal.screens.bars import game_title
from samedeal_client.terminal.words import clock, printable
from samedeal_protocol.races import Standing

_AGAIN = {"solo": "New deal", "daily": "Practise", "practice": "Try again", "ghost": "Try again"}


@dataclass
class Notice:
    title: str
    body: list[RenderableType] = field(default_factory=list)
    button: str = ""
    action: str = ""  # the race screen's action that the button runs


def notice(client: Client) -> Notice | None:
    """None while there are cards to show."""
    race = client.race
    if queued := client.queued:
        waited = f"{game_title(client, queued.variant)} · {clock(client.now - queued.since)}"
        offer = ("Race a bot instead", "accept_bot") if client.bot_offered else ()
        return Notice("Looking for a rival", [_quiet(waited)], *offer)
    if race is None or (race.left and race.left.reason == "left"):
        return Notice("You are not in a race", [], "Menu", "back")
    if race.standings:
        return _result(client, race, race.standings)
    if race.left:
        back = ("Play here", "take_back") if race.left.reason == "replaced" else ("Menu", "back")
        return Notice("You are out of this race", [_quiet(race.left.message)], *back)
    game = client.games.get(race.variant)
    views = [view for view in (race.board, *(seat.board for seat in race.players.values())) if view]
    if not (is_known(game) and all(family_of(game, view) for view in views)):
        link = _link(client, "r" if race.me else "watch", race)
        return Notice("This version cannot draw this game", [_quiet(UPGRADE), link])
    if race.phase == "lobby" and race.room.kind == "quick":
        return Notice("Rival found", [_quiet("Waiting for them to sit down.")])
    if race.phase == "lobby":
        return _lobby(client, race)
    if race.phase == "countdown":
        seconds = max(1, -(-((race.start or 0) - client.now) // 1000))
        names = " · ".join(map(Names(race.players.values()), race.players.values()))
        return Notice(f"Starting in {seconds}", [_quiet(names)])
    if views:
        return None
    return Notice("A sealed race", [_quiet("Its cards are shown in the replay, after the close.")])


def _lobby(client: Client, race: Race) -> Notice:
    seats, names = Table.grid(padding=(0, 2)), Names(race.players.values())
    for seat in race.players.values():
        state = Text("✓ ready", palette.GREEN) if seat.ready else _quiet("not ready")
        if seat.connected is False:
            state = Text("away", palette.WARNING)
        name = Text(names(seat), palette.GOLD if seat is race.me else "")
        seats.add_row(name, _quiet("host" if seat.id == race.host else ""), state)
    for _ in range(race.room.seats - len(race.players)):
        seats.add_row(_quiet("free seat"))
    room = race.room
    terms = [clock(room.time_limit_ms) if room.time_limit_ms else "no time limit"]
    terms.append("undo allowed" if room.undo else "no undo")
    terms.append("sealed" if room.sealed else "spectators see the cards")
    link = _link(client, "r", race)
    lobby = Notice(f"Room {race.code}", [link, _quiet(" · ".join(terms)), "", seats])
    if race.me:
        lobby.button, lobby.action = "Not ready" if race.me.ready else "Ready", "ready"
    return lobby


def _result(client: Client, race: Race, standings: list[Standing]) -> Notice:
    result = Notice(_verdict(race, standings))
    result.body = [draw_standings(standings, race.goal, client.player.id), ""]
    if race.seed:
        result.body.append(_quiet(f"Seed {race.seed}"))
        result.body.append(_link(client, "replay", race))
    if race.me:
        again = "Accept the rematch" if race.rematch else "Rematch"
        result.button, result.action = f"{_AGAIN.get(race.room.kind, again)} (N)", "again"
    return result


def _verdict(race: Race, standings: list[Standing]) -> str:
    first = [standing for standing in standings if standing.place == 1]
    if len(standings) == 1:
        return "Cleared!" if first[0].won else "Game over"
    if len(first) > 1:
        return "A tie"
    mine = race.me and race.me.id == first[0].id
    return "You win!" if mine else f"{Names(standings)(first[0])} wins"


def _link(client: Client, page: str, race: Race) -> Text:
    return Text(printable(f"{client.url}/{page}/{race.code}"), palette.BLUE)


def _quiet(text: str) -> Text:
    return Text(printable(text), palette.QUIET)
