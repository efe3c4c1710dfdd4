"""Cards, deals and the games themselves: immutable, with no I/O."""

from samedeal_server.rules.deals import (
    DEAL_VERSION,
    board_from_deal,
    board_from_seed,
    commitment,
    deal_from_seed,
    parse_seed,
)
from samedeal_server.rules.errors import BadDeal, BadSeed, IllegalMove, UnknownVariant
from samedeal_server.rules.tripeaks import TriPeaks
from samedeal_server.rules.variants import VARIANTS, Board, Variant, variant_named
from samedeal_server.rules.yukon import Yukon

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
