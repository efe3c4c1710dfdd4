import json

import pytest
from click.testing import CliRunner

from samedeal_server.cli import main
from samedeal_server.cli import solve as command
from samedeal_server.games import board_from_deal, deal_from_seed
from tests.server.games.support import after
from tests.support.reference import reference_file, reference_games

DEALS = [deal_from_seed("tripeaks", 42), deal_from_seed("double-yukon", 2)]
TEXT = "".join(json.dumps(deal) + "\n" for deal in DEALS)


def solve(*words, **options):
    return CliRunner().invoke(main, ["solve", *map(str, words)], **options)


def answers(result):
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_each_deal_in_a_file_gets_a_line_with_moves_that_win(tmp_path):
    (tmp_path / "deals.jsonl").write_text(TEXT)
    peaks, yukon = answers(solve(tmp_path / "deals.jsonl", "--json"))
    assert (peaks["winnable"], peaks["max_cleared"]) == (True, 28)
    assert yukon.keys() == {"winnable", "moves"}
    assert after(board_from_deal(DEALS[0]), peaks["moves"]).won
    assert after(board_from_deal(DEALS[1]), yukon["moves"]).won


@pytest.mark.slow
def test_the_reference_games_are_read_with_their_other_keys_ignored():
    found = answers(solve(reference_file("tripeaks.jsonl"), "--json"))
    assert [(one["winnable"], one["max_cleared"]) for one in found] == [
        (game["winnable"], game["max_cleared"]) for game in reference_games("tripeaks.jsonl")
    ]


def test_a_game_and_a_seed_are_solved_like_their_deal():
    from_file = answers(solve("-", "--json", input=TEXT))
    assert answers(solve("Double", "Yukon", "#002", "--json")) == from_file[1:]
    assert solve("Tri-Peaks", 42).stdout.startswith("TriPeaks, seed 42: winnable in ")


def test_a_deal_that_outlasts_the_budget_is_undecided():
    assert answers(solve("yukon", 2, "--budget", 5, "--json")) == [{"winnable": None, "moves": []}]
    assert "undecided" in solve("yukon", 2, "--budget", 5).stdout


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\n \n\n").encode(),
        TEXT.replace("\n", "\n\ufeff").encode(),
        TEXT.rstrip().encode(),
        TEXT.replace('"T', '"10').lower().encode(),
        TEXT.replace('{"variant"', '{"by": "Zoë", "variant"').encode("cp1252"),
        json.dumps(DEALS, indent=2).encode(),
    ],
    ids=["bom", "utf-16", "crlf", "blank", "joined", "unended", "10h", "cp1252", "array"],
)
def test_a_file_is_read_however_it_was_saved(content):
    assert answers(solve("-", "--json", input=content)) == answers(solve("-", "--json", input=TEXT))


def test_one_indented_deal_is_read_as_one_deal():
    [answer] = answers(solve("-", "--json", input=json.dumps(DEALS[0], indent=2)))
    assert answer["winnable"]


def test_every_wrong_line_is_named_with_its_cause_and_nothing_is_solved():
    peaks, yukon = DEALS
    short = [{"down": [], "up": yukon["piles"][0]["up"][1:]}, *yukon["piles"][1:]]
    lines = [
        json.dumps(peaks),
        "",
        json.dumps({**peaks, "waste": "3C"}),
        json.dumps({**yukon, "piles": short}),
        json.dumps({**peaks, "waste": "1X\x1b[2J"}),
        json.dumps({**peaks, "variant": "spider"}),
        json.dumps(peaks)[:-9],
        "[]",
        "[" * 100_000,
    ]
    result = solve("-", "--json", input="\r\n".join(lines))
    assert (result.exit_code, result.stdout) == (1, "")
    causes = [
        "line 3: 3C appears 2 times",
        "line 4: the face-up part of pile 0 has 5 cards, not 6",
        r"line 5: '1X\x1b[2J' in the waste is not a card",
        "line 6: no game is called 'spider'",
        "line 7: not JSON",
        "line 8: a deal must be an object",
        "line 9: not a deal",
        "wrong: 7 of 8",
    ]
    for cause, said in zip(causes, result.stderr.splitlines(), strict=True):
        assert cause in said


def test_a_missing_or_empty_file_is_refused_by_name(tmp_path):
    (tmp_path / "empty").write_text("\n")
    for name, cause in (("absent", "cannot read"), ("empty", "has no deals"), ("", "cannot read")):
        result = solve(tmp_path / name)
        assert result.exit_code == 1
        assert cause in result.stderr
        assert str(tmp_path / name) in result.stderr


def test_long_work_shows_progress_apart_from_the_answers(monkeypatch):
    monkeypatch.setattr(command, "_QUIET_SECONDS", 0)
    stubborn = json.dumps(deal_from_seed("yukon", 22))
    result = solve("-", "--json", "--budget", 1500, input=TEXT + stubborn)
    assert len(answers(result)) == 3
    assert "2 of 3 deals done" in result.stderr
    assert "deal 3 of 3: 1,000 positions searched" in result.stderr
    assert result.stderr.endswith("3 deals: 2 winnable, 0 unwinnable, 1 undecided\n")
