"""What each notification says and where it leads, in the words of the browser's catalogues."""

import json
from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple, TypeAlias

from samedeal_protocol.inbox import InboxItem
from samedeal_server.games import VARIANTS
from samedeal_server.services.parsing import DAY_MS
from samedeal_server.store.people.inboxes import Item

Translate: TypeAlias = Callable[..., str]

_TOURNAMENT_MS = 10 * 60 * 1000


class Notification(NamedTuple):
    title: str
    body: str
    path: str  # the screen that a tap opens
    tag: str  # it replaces an earlier one with the same tag


def translator(catalogues: Path, language: str) -> Translate:
    return partial(_translate, _catalogue(catalogues, language.partition("-")[0].lower()))


def worth_ms(item: Item) -> int:
    """For how long an item is worth a notification: 0 if it is worth none."""
    match item.kind, item.stage:
        case ("challenge", "offered" | "accepted") | ("result", _):
            return DAY_MS
        case "tournament", _ if (item.round or 1) == 1:
            return _TOURNAMENT_MS
    return 0


def of_item(item: InboxItem, t: Translate) -> Notification:
    name = item.player.name if item.player else None
    game = t(VARIANTS[item.variant].title) if item.variant else ""
    path = f"/r/{item.code}?result"
    if item.kind == "tournament":
        path, name = f"/t/{item.code}", item.name
        if item.variant and name == f"{VARIANTS[item.variant].title} Open":
            name = t("{game} Open", game=game)
        if item.stage == "soon":
            title = t("{name} is about to start", name=name)
        else:
            title = t("{name} has begun", name=name)
    elif item.stage == "offered":
        # Not the room, since to open that is to accept.
        title, path = t("{name} challenges you.", name=name), "/inbox"
    elif item.stage == "accepted":
        title, path = t("{name} accepted your challenge.", name=name), f"/r/{item.code}"
    elif name and item.outcome == "won":
        title = t("You beat {name}.", name=name)
    elif name and item.outcome == "lost":
        title = t("{name} beat you.", name=name)
    elif name and item.outcome == "drew":
        title = t("You tied with {name}.", name=name)
    else:
        title = t("Your race is over.")
    return Notification(title, game, path, item.id)


def of_streak(variant: str, t: Translate) -> Notification:
    body = t("You have not played today’s daily yet.")
    return Notification(t("Keep your streak going"), body, f"/daily/{variant}", "streak")


def _translate(catalogue: dict[str, str], message: str, **values: str) -> str:
    return catalogue.get(message, message).format(**values)


def _catalogue(folder: Path, language: str) -> dict[str, str]:
    return _read(_files(folder)[language]) if language in _files(folder) else {}


@lru_cache
def _files(folder: Path) -> dict[str, Path]:
    return {file.stem: file for file in folder.glob("*.json")}


@lru_cache
def _read(file: Path) -> dict[str, str]:
    return dict(json.loads(file.read_bytes()))
