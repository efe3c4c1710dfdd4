"""Going first: a run that waits for its rival, and the question before racing one."""

from datetime import UTC, datetime
from typing import Any

from rich.text import Text
from textual.app import App
from textual.widgets.option_list import Option

from samedeal_client.client import Client
from samedeal_client.race import Race
from samedeal_client.terminal import openings
from samedeal_client.terminal.names import Names
from samedeal_client.terminal.screens.bars import game_title
from samedeal_client.terminal.screens.dialogs import Pick, Question
from samedeal_client.terminal.screens.notice import Notice, link, quiet
from samedeal_client.terminal.screens.results import late_moves
from samedeal_client.terminal.words import ago, countdown, printable, stopwatch
from samedeal_protocol.api import Queues, WaitingRun
from samedeal_protocol.races import Standing
from samedeal_protocol.replies import RunOffered


def waiting_run(client: Client, race: Race, own: Standing) -> Notice:
    reached = "You cleared" if own.won else f"You reached {own.progress} of {race.goal}"
    shown = Notice("Your run is waiting", [f"{reached} in {stopwatch(own.ms)}."], "Menu", "back")
    shown.body += [*late_moves(race), ""]
    if race.room.rated:
        shown.body.append("Someone who looks for a rival will race it, for rating.")
        shown.button, shown.action = "Race again (O)", "new_opponent"
    elif race.room.kept_for:
        shown.body.append("Your rival is invited to race it when they like.")
    else:
        shown.body += ["Send this link to a friend (Y copies it):", link(client, "r", race.code)]
    shown.body.append(Text("The result will come to your inbox.", "bold"))
    if race.expires:
        shown.body.append(quiet(f"It waits until {_day(race.expires)}."))
    return shown


async def ask_to_race(app: App[Any], client: Client, offer: RunOffered) -> bool:
    """Ask before the player's clock starts. If they agree, the countdown has begun."""
    terms = [countdown(offer.time_limit_ms), "undo allowed" if offer.undo else "no undo"]
    terms += ["their own deal"] if offer.seed_chosen else []
    question = (
        f"{Names([])(offer.player)} went first at {game_title(client, offer.variant)}, "
        f"{ago(client.now - offer.recorded_at)} ({' · '.join(terms)}).\n\n"
        "You get the same deal, and one try. Your clock starts after a countdown."
    )
    if not await app.push_screen_wait(Question(question, "Start the race", "Not now")):
        return False
    await client.join(offer.code)
    return True


async def pick_run(
    app: App[Any], client: Client, runs: list[WaitingRun]
) -> openings.Opening | None:
    options = [Option(Text(_row(client, run)), run.code) for run in runs]
    code = await app.push_screen_wait(Pick("Your waiting runs", options))
    return openings.own_result(code) if code else None


def rivals_in(queues: Queues, own: list[WaitingRun], machine: bool) -> dict[str, int]:
    """How many people and runs the player could race now, in each game."""
    rivals = dict(queues.waiting)
    for variant, count in queues.runs.items():
        of_machines = queues.machine_runs.get(variant, 0)
        mine = sum(run.variant == variant and run.kind == "quick" for run in own)
        others = (of_machines if machine else count - of_machines) - mine
        rivals[variant] = rivals.get(variant, 0) + max(0, others)
    return rivals


def _row(client: Client, run: WaitingRun) -> str:
    whom = "rated" if run.kind == "quick" else "for a friend"
    return printable(f"{game_title(client, run.variant)} · {whom} · {ago(client.now - run.at)}")


def _day(ms: int) -> str:
    return datetime.fromtimestamp(ms / 1000, UTC).astimezone().date().isoformat()
