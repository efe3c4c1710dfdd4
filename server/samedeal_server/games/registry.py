"""Every game that the server offers, in the order that players see them."""

import unicodedata
from typing import Any

from samedeal_server.games import freecell, klondike, pyramid, spider, tripeaks, yukon
from samedeal_server.games.errors import UnknownVariant
from samedeal_server.games.game import Board, Game, Variant

_FAMILIES = (tripeaks, yukon, klondike, freecell, spider, pyramid)

VARIANTS: dict[str, Variant] = {row.name: row for family in _FAMILIES for row in family.VARIANTS}

# One game of each family, for what is the same at every size.
BY_BOARD = {variant.game.board_type: variant.game for variant in VARIANTS.values()}


def variant_named(text: str) -> Variant:
    """Find a game as people type it: "triple-yukon", "Tri-Peaks" or "Spider 2 Suits"."""
    if text in VARIANTS:
        return VARIANTS[text]
    typed = _letters(text)
    for name, variant in VARIANTS.items():
        if typed in (_letters(name), _letters(variant.title)):
            return variant
    raise UnknownVariant(f"no game is called {text[:40]!r}; choose from {', '.join(VARIANTS)}")


def game_of(board: Board) -> Game[Any, Any]:
    """A game of the board's family."""
    return next(game for kind, game in BY_BOARD.items() if isinstance(board, kind))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))
