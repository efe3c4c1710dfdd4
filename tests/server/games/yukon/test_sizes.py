import pytest

from samedeal_protocol.replay import Replay
from samedeal_server.games import VARIANTS, Variant, board_from_seed
from samedeal_server.games.game import Scale
from samedeal_server.games.yukon.game import YukonGame
from samedeal_server.race.replay import verify
from tests.support.games import finish, secret_seed, start_race
from tests.support.sockets import get

# More decks and more piles than any size on offer.
ROW = Variant("yukon-5", "Yukon 5", 80, YukonGame(5, (4,) * 26, (6,) * 26, Scale(2, 1, 2)))


async def test_a_size_added_by_one_row_is_dealt_and_raced_with_a_bot(
    server, connect, clock, store, monkeypatch
):
    async def greeted():
        player = await connect(server, hello=False)
        welcome = await player.ask("welcome", "hello", protocol=2)
        player.id = welcome["player"]["id"]
        return player, {game["name"]: game for game in welcome["games"]}

    assert ROW.name not in (await greeted())[1]
    monkeypatch.setitem(VARIANTS, ROW.name, ROW)
    ann, games = await greeted()
    assert (games[ROW.name]["family"], games[ROW.name]["goal"]) == ("yukon", 364)

    code = await start_race(clock, ann, variant="Yukon 5", seed="", bots=["expert"], hints=True)
    assert ann.snapshot["room"]["difficulty"]
    board = board_from_seed(ROW.name, await secret_seed(store.url, code))
    assert ann.legal == board.legal_moves()
    await ann.play((await ann.ask("hinted", "hint"))["move"])
    bot, person = (await finish(ann))["standings"]
    assert (bot["bot"], person["moves"]) == ("expert", 1) and bot["progress"] > 20
    verify(Replay.model_validate_json((await get(server, f"/api/replays/{code}")).body))
    assert (await ann.ask("analysed", "analyse", code=code))["winnable"]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ((1, (0, 1), (5, 5)), "must share 52 cards"),
        ((1, (2,), (25, 25)), "must share 52 cards"),
        ((9, (0,) * 9, (52,) * 9), "1 to 8 decks"),
    ],
)
def test_a_row_that_cannot_be_dealt_is_refused_with_the_cause(row, cause):
    with pytest.raises(ValueError, match=cause):
        YukonGame(*row, Scale(2, 1, 2))
