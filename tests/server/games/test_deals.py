import json
import os
import subprocess
import sys
from hashlib import sha256

import pytest

from samedeal_server.games import (
    BadDeal,
    BadSeed,
    UnknownVariant,
    board_from_deal,
    board_from_seed,
    commitment,
    deal_from_seed,
    parse_seed,
    variant_named,
)

DECKS = {"tripeaks": 1, "yukon": 1, "double-yukon": 2, "triple-yukon": 3, "quadruple-yukon": 4}


def dealt(deal):
    if "piles" in deal:
        return [card for pile in deal["piles"] for card in pile["down"] + pile["up"]]
    return [*deal["layout"], deal["waste"], *deal["stock"]]


@pytest.mark.parametrize("seed", [0, 42, 2**128 - 1])
@pytest.mark.parametrize(("variant", "decks"), DECKS.items())
def test_a_seed_deals_by_the_published_recipe(variant, decks, seed):
    cards = [rank + suit for _ in range(decks) for suit in "CDHS" for rank in "A23456789TJQK"]
    keys = [sha256(f"samedeal/1/card/{variant}/{seed}/{i}".encode()) for i in range(len(cards))]
    shuffled = sorted(zip((key.hexdigest() for key in keys), cards, strict=True))
    deal = deal_from_seed(variant, seed)
    assert dealt(deal) == [card for _, card in shuffled]
    assert board_from_deal(deal) == board_from_seed(variant, seed)
    promised = sha256(f"samedeal/1/commit/{variant}/{seed}".encode()).hexdigest()
    assert commitment(variant, seed) == promised


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_another_process_deals_the_same_cards_after_another_game(hash_seed):
    program = (
        "import json; from samedeal_server.games import deal_from_seed as deal;"
        "deal('yukon', 7); print(json.dumps(deal('triple-yukon', 42)))"
    )
    environment = os.environ | {"PYTHONHASHSEED": hash_seed}
    printed = subprocess.check_output([sys.executable, "-c", program], env=environment)
    assert json.loads(printed) == deal_from_seed("triple-yukon", 42)


@pytest.mark.parametrize(
    ("text", "seed"), [("#0042", 42), ("1,234", 1234), ("４２", 42), (" 0 ", 0), ("1 000", 1000)]
)
def test_a_seed_is_read_as_people_type_it(text, seed):
    assert parse_seed(text) == seed


@pytest.mark.parametrize("text", ["", "-1", "1.5", "1e3", "0x10", str(2**128), "9" * 5000])
def test_what_is_not_a_seed_is_refused(text):
    with pytest.raises(BadSeed):
        parse_seed(text)


def test_a_game_is_found_as_people_type_it():
    assert variant_named(" Triple Yukon").name == "triple-yukon"
    assert variant_named("Tri-Peaks").name == "tripeaks"
    with pytest.raises(UnknownVariant, match="choose from tripeaks"):
        variant_named("spider")


def test_a_wrong_deal_is_refused_with_the_cause():
    deal = deal_from_seed("tripeaks", 1)
    with pytest.raises(BadDeal, match="appears 2 times"):
        board_from_deal(deal | {"waste": deal["layout"][0]})
    with pytest.raises(BadDeal, match="the stock has 22 cards"):
        board_from_deal(deal | {"stock": deal["stock"][1:]})
