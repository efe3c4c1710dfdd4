import pytest

from samedeal_server.games import board_from_deal
from tests.support.reference import reference_games


@pytest.mark.parametrize(
    ("name", "count"),
    [("tripeaks.jsonl", 40), ("yukon-family.jsonl", 22), ("yukon-family-wins.jsonl", 6)],
)
def test_every_set_of_legal_moves_matches_another_programs(name, count):
    games = reference_games(name)
    assert len(games) == count
    for game in games:
        board = board_from_deal(game)
        for step in game["steps"]:
            assert sorted(str(move) for move in board.legal_moves()) == step["legal"]
            board = board.play(step["move"])
        final = game["final"]
        assert sorted(board.legal_moves()) == final["legal"]
        if game["variant"] == "tripeaks":
            assert board.progress == final["cleared"]
        else:
            assert sum(board.foundations) == final["foundation_cards"]
            assert board.face_down == final["face_down"]
