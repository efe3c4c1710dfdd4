"""Cards, deals and the games themselves: immutable, with no I/O. Each family has a folder."""

from samedeal_server.games.deals import (
    board_from_deal,
    board_from_seed,
    commitment,
    deal_from_seed,
    parse_seed,
)
from samedeal_server.games.errors import BadDeal, BadSeed, IllegalMove, UnknownVariant
from samedeal_server.games.game import DEAL_VERSION, Board, Game, Variant
from samedeal_server.games.registry import VARIANTS, game_of, variant_named

__all__ = [
    "DEAL_VERSION",
    "VARIANTS",
    "BadDeal",
    "BadSeed",
    "Board",
    "Game",
    "IllegalMove",
    "UnknownVariant",
    "Variant",
    "board_from_deal",
    "board_from_seed",
    "commitment",
    "deal_from_seed",
    "game_of",
    "parse_seed",
    "variant_named",
]
