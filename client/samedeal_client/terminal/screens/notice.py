"""What can stand in place of the cards: a title, some lines and a button."""

from dataclasses import dataclass, field

from rich.console import RenderableType
from rich.text import Text

from samedeal_client.client import Client
from samedeal_client.terminal import palette
from samedeal_client.terminal.words import printable


@dataclass
class Notice:
    title: str
    body: list[RenderableType] = field(default_factory=list)
    button: str = ""
    action: str = ""  # the race screen's action that the button runs


def link(client: Client, page: str, code: str) -> Text:
    return Text(printable(f"{client.url}/{page}/{code}"), palette.BLUE)


def quiet(text: str) -> Text:
    return Text(printable(text), palette.QUIET)


def warning(text: str) -> Text:
    return Text(printable(text), palette.WARNING)
