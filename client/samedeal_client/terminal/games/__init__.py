"""The families of games that the terminal client can draw: a module and a line for each."""

from samedeal_client.terminal.games import freecell, klondike, pyramid, spider, tripeaks, yukon
from samedeal_client.terminal.games.family import Family
from samedeal_protocol.boards import View
from samedeal_protocol.errors import Refusal
from samedeal_protocol.races import Game

FAMILIES: dict[str, Family] = {
    "tripeaks": tripeaks.FAMILY,
    "yukon": yukon.FAMILY,
    "klondike": klondike.FAMILY,
    "freecell": freecell.FAMILY,
    "spider": spider.FAMILY,
    "pyramid": pyramid.FAMILY,
}

UPGRADE = "Upgrade Samedeal, or use a browser."


def family_of(game: Game | None, view: View) -> Family | None:
    """None if this release cannot draw that board."""
    family = FAMILIES.get(game.family) if game else None
    return family if family and isinstance(view, family.view) else None


def is_known(game: Game | None) -> bool:
    """What can be told before there is a board."""
    return game is not None and game.family in FAMILIES


def check_known(game: Game) -> None:
    """Keep a player from starting a race in which they would see no cards."""
    if not is_known(game):
        raise Refusal("unknown_variant", f"This version cannot draw {game.title}. {UPGRADE}")
