"""No scrollbar takes the place of what it would scroll."""

import pytest

from tests.client.terminal.hands import terminal

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(("width", "last_key"), [(80, "esc Menu"), (60, "e End")])
async def test_the_longest_row_of_keys_shows_as_far_as_it_fits(server, clients, width, last_key):
    client = await clients(server.url)
    await client.create("freecell", seats=1, seed=1)
    await client.started()
    await client.move("t0-c")
    async with terminal(client, size=(width, 24)) as hands:
        await hands.see("c Collect")
        await hands.press("right")
        await hands.see(last_key)


@pytest.mark.parametrize("width", [80, 66])
async def test_each_choice_of_the_menu_keeps_to_one_row(server, clients, width):
    client = await clients(server.url)
    await client.create("tripeaks", seats=1)
    await client.started()
    await client.move("d")
    await client.leave(keep_seat=True)
    async with terminal(client, None, size=(width, 24)) as hands:
        await hands.see("Back to your game")
        assert "Change your name" in hands.screen
