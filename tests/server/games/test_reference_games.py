import pytest

from samedeal_server.games import VARIANTS, board_from_deal, board_from_seed, deal_from_seed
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


@pytest.mark.parametrize(
    "variant", [name for name, game in VARIANTS.items() if game.family not in ("tripeaks", "yukon")]
)
def test_the_classics_deal_move_and_score_as_another_referee_says(variant):
    games = [game for game in reference_games("classics.jsonl") if game["variant"] == variant]
    wins = 0
    for game in games:
        deal, board = deal_from_seed(variant, int(game["seed"])), board_from_deal(game)
        assert deal == {field: game[field] for field in deal}
        assert board == board_from_seed(variant, int(game["seed"]))
        for step in [*game["steps"], game["final"]]:
            assert (sorted(board.legal_moves()), board.progress) == (
                step["legal"],
                step["progress"],
            )
            if "move" in step:
                board = board.play(step["move"])
        wins += board.won
    assert len(games) == 4 and wins >= 2
