import json

import pytest
from click.testing import CliRunner

from samedeal_server.cli import main
from samedeal_server.games import board_from_seed
from samedeal_server.games.freecell.pasted import read_board
from tests.server.games.support import after

GAME_1 = """\
JD KD 2S 4C 3S 6D 6S
2D KC KS 5C TD 8S 9C
9H 9S 9D TS 4S 8D 2H
JC 5S QD QH TH QS 6H
5D AD JS 4H 8H 6C
7H QC AS AC 2C 3D
7C KH AH 4D JH 8C
5H 3H 3C 7S 7D TC
"""
WITH_COLONS = "".join(f": {line}\n" for line in GAME_1.splitlines())


def solve(text):
    return CliRunner().invoke(main, ["solve", "-", "--json"], input=text)


@pytest.mark.parametrize(
    "text",
    [
        GAME_1,
        WITH_COLONS,
        WITH_COLONS.replace(": ", ":").replace("\n", "\r"),
        "Foundations: H-0 C-0 D-0 S-0\nFreecells:\n" + WITH_COLONS,
        "\n  " + GAME_1.lower().replace("t", "10").replace("\n", " \r\n\r\n"),
        GAME_1.replace("H", "♥\ufe0f").replace("S", "♠").replace(" ", "\N{NO-BREAK SPACE}"),
        GAME_1.replace(" ", "\t").encode("utf-16"),
        GAME_1.rstrip().encode("utf-8-sig"),
    ],
)
def test_a_board_is_solved_however_it_was_pasted(text):
    assert after(board_from_seed("freecell", 1), json.loads(solve(text).stdout)["moves"]).won


def test_a_game_under_way_has_its_cells_and_foundations():
    moves = ["t5-c", "t5-c", "t5-f", "t5-f", "c1-f", "t5-c", "t5-c"]
    text = "Founds: C-2 s-a\nFC: 3D QC 7H -\n" + WITH_COLONS.replace("7H QC AS AC 2C 3D", "")
    assert read_board(text) == after(board_from_seed("freecell", 1), moves)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (GAME_1.replace("JD", "JX"), "'JX' in line 1 is not a card"),
        (GAME_1.replace("TC", "JD"), "JD appears 2 times, and TC is missing"),
        (GAME_1.replace(" TC", ""), "TC is missing"),
        (GAME_1.replace("\n", " ", 1), "has 8 piles, not 7"),
        (GAME_1 * 2, "has 8 piles, not 16"),
        ("Foundations: H5\n" + GAME_1, "'H5' in line 1 is not a foundation"),
        ("Foundations: H-A\n" + GAME_1, "AH appears 2 times"),
        ("Freecells: - - - - -\n" + GAME_1, "4 cells, not 5"),
    ],
)
def test_a_wrong_board_is_refused_with_the_cause(text, cause):
    result = solve(text)
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr
