"""The released names for cards, deals and boards. The games themselves are in `games`."""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING

from samedeal_server.games import (
    DEAL_VERSION,
    VARIANTS,
    BadDeal,
    BadSeed,
    IllegalMove,
    UnknownVariant,
    Variant,
    board_from_deal,
    board_from_seed,
    commitment,
    deal_from_seed,
    parse_seed,
    variant_named,
)
from samedeal_server.games.registry import BY_BOARD
from samedeal_server.games.tripeaks.rules import TriPeaks
from samedeal_server.games.yukon.rules import Yukon

if TYPE_CHECKING:
    from samedeal_server.games import Board
else:
    Board = reduce(or_, BY_BOARD)  # a union, as released, so that `isinstance` takes it

__all__ = [
    "DEAL_VERSION",
    "VARIANTS",
    "BadDeal",
    "BadSeed",
    "Board",
    "IllegalMove",
    "TriPeaks",
    "UnknownVariant",
    "Variant",
    "Yukon",
    "board_from_deal",
    "board_from_seed",
    "commitment",
    "deal_from_seed",
    "parse_seed",
    "variant_named",
]
