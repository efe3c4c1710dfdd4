"""The status line under a race: what matters most just now."""

from rich.text import Text

from samedeal_client.client import Client
from samedeal_client.race import Race
from samedeal_client.terminal.names import Names
from samedeal_client.terminal.screens.notice import quiet, warning
from samedeal_client.terminal.table.own_table import Table
from samedeal_client.terminal.words import countdown, counted


def offline(client: Client) -> Text:
    unsent = len(client.pending)
    waiting = f" {counted(unsent, 'move')} will be sent on return." if unsent else ""
    return warning(f"Reconnecting…{waiting}")


def advice(client: Client, race: Race, table: Table, said: str) -> Text:
    """`said` is news, such as a hint, which stands until the next input."""
    if race.phase != "racing":
        return quiet("")
    if not race.playing:
        through = "You are through. " if race.me else ""
        return quiet(through + (_wait(client, race) or (through and "Waiting for the others.")))
    if not table.in_play:
        return warning("Time is up.")
    if race.me and race.me.idle_at:
        left = countdown(race.me.idle_at - client.now)
        return warning(f"Still playing? Press an arrow key, or your game ends in {left}.")
    if said:
        return quiet(said)
    if race.stuck or not race.legal:
        why = "No move can gain anything." if race.legal else "No move is left."
        undo = " U undoes;" if "undo" in race.also else ""
        return warning(f"{why}{undo} E ends your game.")
    return quiet(table.board.prompt if table.board else "")


def _wait(client: Client, race: Race) -> str:
    if idle_at := max(seat.idle_at or 0 for seat in race.players.values()):
        return f"Nobody is moving. The race closes in {countdown(idle_at - client.now)}."
    away = [seat for seat in race.players.values() if seat.gone_at]
    if not away:
        return ""
    left = countdown(max(seat.gone_at or 0 for seat in away) - client.now)
    if len(away) > 1:
        return f"The race closes in {left} unless someone returns."
    return f"{Names(race.players.values())(away[0])} has {left} to return."
