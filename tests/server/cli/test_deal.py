import json
import re

import pytest
from click.testing import CliRunner

from samedeal_server.cli import main
from samedeal_server.games import VARIANTS, commitment, deal_from_seed


def deal(*words):
    return CliRunner().invoke(main, ["deal", *words])


@pytest.mark.parametrize("variant", VARIANTS)
def test_json_is_the_deal_on_one_line(variant):
    [line] = deal(variant, "42", "--json").stdout.splitlines()
    assert json.loads(line) == deal_from_seed(variant, 42)


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_table_shows_every_card_in_dealing_order(variant):
    table = deal(variant, "42").stdout
    cards = re.findall(r"\b[A2-9TJQK][CDHS]\b", table)
    assert cards == VARIANTS[variant].game.read(deal_from_seed(variant, 42))
    assert commitment(variant, 42) in table


@pytest.mark.parametrize(
    "words",
    [
        ["Triple Yukon", "1,234"],
        ["Triple", "Yukon", "#01234"],
        ["TRIPLE_YUKON", "１２３４"],
        ["triple", "yukon", "1", "234"],
    ],
)
def test_a_game_and_a_seed_are_read_as_people_type_them(words):
    assert json.loads(deal(*words, "--json").stdout) == deal_from_seed("triple-yukon", 1234)


@pytest.mark.parametrize(
    ("typed", "name", "seed"),
    [
        ("klondike 3", "klondike", 3),
        ("Klondike 3 7", "klondike-3", 7),
        ("Klondike Draw 3 7", "klondike-3", 7),
        ("Spider 2 Suits 7", "spider-2", 7),
        ("Free Cell #11,982", "freecell", 11982),
    ],
)
def test_a_game_is_known_by_its_title_too(typed, name, seed):
    assert json.loads(deal(*typed.split(), "--json").stdout) == deal_from_seed(name, seed)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["canfield", "1"], "no game is called 'canfield'"),
        (["spider", "1"], "Give a seed"),
        (["tripeaks", "1.5"], "'1.5' is not a seed"),
        (["tripeaks", str(2**128)], "is not a seed"),
        (["Triple", "Yukon"], "Give a seed"),
    ],
)
def test_a_wrong_game_or_seed_is_refused_with_the_cause(words, cause):
    result = deal(*words)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
