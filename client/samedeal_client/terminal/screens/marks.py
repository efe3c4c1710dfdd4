"""Tells a player of their runs that were marked as a machine's, and asks for a review."""

from rich.text import Text
from textual.app import App
from textual.widgets.option_list import Option

from samedeal_client.client import Client
from samedeal_client.terminal.screens.bars import game_title
from samedeal_client.terminal.screens.dialogs import Pick, Question
from samedeal_client.terminal.words import printable
from samedeal_protocol.errors import Refusal
from samedeal_protocol.fair_play import Evidence, Mark

MARKED = "This run was marked as a machine's. It is kept, and ranked among machines."
_STATES = {
    "marked": "marked",
    "asked": "waiting for a moderator",
    "upheld": "upheld by a moderator",
    "cleared": "cleared by a moderator",
}


async def review_marks(app: App[object], client: Client) -> None:
    marks = {mark.code: mark for mark in (await client.marks()).marks}
    if not marks:
        raise Refusal("not_found", "No run of yours is marked. This player said it is a machine.")
    code: str | None = next(iter(marks))
    if len(marks) > 1:
        options = (Option(Text(_heading(client, mark)), id=mark.code) for mark in marks.values())
        code = await app.push_screen_wait(Pick("Your marked runs", options))
    if code is None:
        return
    mark = marks[code]
    story = f"{_heading(client, mark)}\n\n{_why(mark.evidence)}"
    if mark.state != "marked":
        await app.push_screen_wait(Question(story, "Close", ""))
    elif await app.push_screen_wait(Question(story, "Ask for a review", "Close")):
        await client.ask_review(code)
        app.notify("Your request is saved for whoever runs this server.")


def _heading(client: Client, mark: Mark) -> str:
    state = _STATES.get(mark.state, mark.state)
    return printable(f"{game_title(client, mark.variant)} {mark.code}: {state}")


def _why(evidence: Evidence | None) -> str:
    if evidence is None:
        return "A moderator marked it."
    moves = f"Moves {evidence.first} to {evidence.last}"
    if evidence.reason == "rhythm":
        return f"{moves} kept time too evenly for a hand."
    if evidence.reason == "speed":
        return f"{moves} got further than a person can, at {evidence.typical_ms} ms a move."
    since = "their card was sent" if evidence.reason == "reactions" else "the move before"
    return (
        f"Of moves {evidence.first} to {evidence.last}, {evidence.quick} came sooner than a person "
        f"could make them: typically {evidence.typical_ms} ms after {since}."
    )
