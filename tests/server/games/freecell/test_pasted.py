import json
from itertools import zip_longest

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
HEAD = "Founds: C-2 S-A\nFC: 3D QC 7H -\n"
UNDER_WAY = GAME_1.replace("7H QC AS AC 2C 3D", "")
ITS_MOVES = ["t5-c", "t5-c", "t5-f", "t5-f", "c1-f", "t5-c", "t5-c"]


def in_rows(text, gap="  ", between=" "):
    rows = zip_longest(*map(str.split, text.splitlines()), fillvalue=gap)
    return "".join(between.join(row).rstrip(" ") + "\n" for row in rows)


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
        CliRunner().invoke(main, ["deal", "freecell", "1"]).stdout,
        in_rows(GAME_1),
        in_rows(GAME_1).replace("T", "10"),
        f"Game #1, as published\n\n{in_rows(GAME_1)}\n\n",
        "1  2  3  4  5  6  7  8\n-----\n" + in_rows(GAME_1, gap="--"),
        in_rows(GAME_1, gap="", between=";"),
    ],
)
def test_a_board_is_solved_however_it_was_pasted(text):
    assert after(board_from_seed("freecell", 1), json.loads(solve(text).stdout)["moves"]).won


@pytest.mark.parametrize(
    "text",
    [
        HEAD.lower() + WITH_COLONS.replace("7H QC AS AC 2C 3D", ""),
        HEAD + UNDER_WAY,
        f"\n{HEAD}\n{UNDER_WAY}\n\n".replace("\n", "\r\n"),
        HEAD + "t0 t1 t2 t3 t4 t5 t6 t7\n" + in_rows(UNDER_WAY),
        HEAD + "1,2,3,4,5,6,7,8\n" + in_rows(UNDER_WAY, gap="", between=","),
        HEAD + in_rows(UNDER_WAY),
    ],
)
def test_a_game_under_way_has_its_cells_foundations_and_empty_pile(text):
    assert read_board(text) == after(board_from_seed("freecell", 1), ITS_MOVES)


def test_the_first_or_the_last_pile_may_be_a_blank_line():
    seven = UNDER_WAY.replace("\n\n", "\n")
    assert not read_board(f"{HEAD}\n{seven}").pile("t0").up
    assert not read_board(f"{HEAD}{seven}\n").pile("t7").up


def test_a_cell_that_freecell_solver_left_blank_keeps_its_place():
    board = read_board("Founds: C-2 S-A\nFreecells:      3D  QC  7H\n" + UNDER_WAY)
    assert [board.pile(f"c{cell}").up for cell in range(4)] == [(), ("3D",), ("QC",), ("7H",)]


def test_a_board_that_reads_two_ways_is_refused_with_both():
    either_end = solve(HEAD + "\n" + UNDER_WAY.replace("\n\n", "\n") + "\n")
    assert either_end.exit_code == 1
    assert (
        "from line 3 to line 10, or as a pile a line, from line 4 to line 11" in either_end.stderr
    )
    # With a blank line for an eighth pile, these seven lines are also a game under way.
    either_way = HEAD + in_rows(UNDER_WAY) + "\n"
    assert "from line 3 to line 10, or as rows across the table" in solve(either_way).stderr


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
