import pytest

from samedeal_client.terminal.screens.review import sentence
from samedeal_protocol.replies import Analysed
from tests.client.races import play
from tests.client.terminal.hands import terminal


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"lost_at": 9, "foreseeable": False}, "Move 9 lost the game, but that was bad luck."),
        ({"lost_at": 9}, "Move 9 lost the game."),
        ({"last_winnable": 41}, "You could still win after move 41."),
        ({"winnable": False}, "This deal cannot be won."),
        ({}, "No way to win was found."),
    ],
)
def test_the_sentence_says_only_what_is_known(fields, said):
    assert sentence(Analysed(code="ABCDEF", player="ann", lines=[], **fields)) == said


@pytest.mark.slow
async def test_a_loss_names_its_mistake_and_one_key_tries_again(server, clients):
    client = await clients(server.url)
    lost = await client.create("tripeaks", seats=1, seed=2)
    async with terminal(client) as hands:
        await play(client, ["d"] * 23)
        await client.done()
        await hands.see("Press T to try again.")
        found = await client.analyse(lost.code)
        assert f"Move {found.lost_at} was the mistake" in hands.screen
        await hands.press("t")
        await client.until(lambda: client.race is not lost and client.race.playing)
        assert (client.race.n, client.race.board) == (found.last_winnable, found.lines[-1].board)
        await hands.see("Practice")
