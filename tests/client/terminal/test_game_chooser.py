import pytest

from samedeal_client.terminal.recent_games import RecentGames
from tests.client.terminal.hands import terminal


@pytest.mark.slow
async def test_a_family_and_a_size_are_chosen_and_remembered(server, clients, tmp_path):
    client, file = await clients(server.url), tmp_path / "players.games"
    async with terminal(client, None, recent=RecentGames(file)) as hands:
        await hands.see("Play solo")
        assert "Double Yukon" not in hands.screen
        await hands.see(" 5:00 on the clock")
        await hands.click_on("Klondike")
        await hands.see("10:00 on the clock")
        await hands.click_on("Yukon")
        await hands.click_on("Double Yukon")
        await hands.press("left", "right")
    async with terminal(client, None, recent=RecentGames(file)) as hands:
        await hands.click_on("Play solo")
        await hands.see("Green cards")
        assert client.race.variant == "double-yukon"
        await hands.press("question_mark")
        await hands.see("alternate colours")
        assert "TriPeaks" not in hands.screen


async def test_the_chooser_shows_where_someone_is_waiting(server, clients):
    await (await clients(server.url)).queue("triple-yukon")
    async with terminal(await clients(server.url), None) as hands:
        await hands.click_on("Yukon •")
        await hands.see("Triple Yukon • 1 waiting")
        assert "TriPeaks •" not in hands.screen


def test_a_file_that_cannot_be_used_is_no_error(tmp_path):
    recent = RecentGames(tmp_path)
    recent.remember("yukon")
    assert recent.names == ["yukon"]
