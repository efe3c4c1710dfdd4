"""From a seed to its cards. A seed deals the same cards for ever, so nothing here may change."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from hashlib import sha256
from typing import Any

from samedeal_server.games.errors import BadDeal, BadSeed, UnknownVariant
from samedeal_server.games.game import DEAL_VERSION, MAX_SEED, Board
from samedeal_server.games.registry import variant_named

# Separators count only between thousands: "1.5" is no seed, and must not be read as 15.
_TYPED_SEED = re.compile(r"#?\s*(\d{1,60}|\d{1,3}(?:[,.'_ ]\d{3}){1,15})")


def parse_seed(text: str) -> int:
    """Read a seed as people type it: "42", "#0042", "1,234" or in full-width digits."""
    match = _TYPED_SEED.fullmatch(unicodedata.normalize("NFKC", text).strip())
    if match is None or (seed := int(re.sub(r"\D", "", match[1]))) > MAX_SEED:
        raise BadSeed(f"{text[:50]!r} is not a seed: use a whole number from 0 to 2^128-1")
    return seed


def commitment(variant: str, seed: int) -> str:
    name = variant_named(variant).name
    return sha256(f"samedeal/{DEAL_VERSION}/commit/{name}/{seed}".encode()).hexdigest()


def deal_from_seed(variant: str, seed: int) -> dict[str, Any]:
    row = variant_named(variant)
    return {"variant": row.name, **row.game.deal(row.cards(seed))}


def board_from_seed(variant: str, seed: int) -> Board:
    return variant_named(variant).board(seed)


def board_from_deal(deal: Mapping[str, Any]) -> Board:
    """The opening board of a deal, or BadDeal with what is wrong with it."""
    if not isinstance(deal, Mapping) or not isinstance(deal.get("variant"), str):
        raise BadDeal('a deal must be an object with a "variant"')
    try:
        game = variant_named(deal["variant"]).game
    except UnknownVariant as error:
        raise BadDeal(str(error)) from None
    cards = game.read(deal)
    counts, pack = Counter(cards), Counter(game.pack)
    if counts != pack:
        extra, missing = next(iter(counts - pack)), next(iter(pack - counts))
        raise BadDeal(f"{extra} appears {counts[extra]} times, and a {missing} is missing")
    board: Board = game.board(cards)
    return board
