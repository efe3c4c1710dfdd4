"""The terminal client, against a server newer than itself."""

import pytest

from samedeal_client import Client
from tests.client.other_releases import OtherRelease, with_new_boards, with_new_values
from tests.client.races import line, play, start_race
from tests.client.terminal.hands import terminal


async def test_a_race_full_of_unknown_values_is_shown_to_its_end(server, clients, clock):
    bob = await clients(server.url)
    async with with_new_values(server) as other, Client(other.url) as ann:
        race, _ = await start_race(clock, ann, bob, seats=3, bots=["beginner"])
        async with terminal(ann) as hands:
            await other.say(type="fireworks")
            await bob.done()
            await ann.until(lambda: race.players[bob.player.id].status == "resting")
            await hands.see(f"Race {race.code}")
            await hands.see("(bot)")
            await play(ann, line())
            await hands.see("You win!")


@pytest.mark.parametrize("watching", [False, True])
async def test_an_unknown_board_asks_for_an_upgrade_and_the_rest_shows(
    server, clients, clock, watching
):
    bob = await clients(server.url)
    async with with_new_boards(server) as other, Client(other.url) as ann:
        race, _ = await start_race(clock, await clients(server.url) if watching else ann, bob)
        if watching:
            await ann.watch(race.code)
        async with terminal(ann) as hands:
            await hands.see("Upgrade Samedeal")
            assert f"/{'watch' if watching else 'r'}/{race.code}" in hands.screen
            await hands.type("a huc")
            await play(bob, line()[:10])
            await hands.see(f"{bob.race.progress}/28")
            await play(bob, line()[10:])
            await hands.see(f"{bob.player.name} wins")
            assert race.n == 0


async def test_an_unknown_family_is_not_queued_for_and_its_lobby_warns(server, clients):
    room = await (await clients(server.url)).create("yukon")
    async with OtherRelease(server, family="clock") as other, Client(other.url) as client:
        async with terminal(client, None) as hands:
            await hands.click_on("Quick match")
            await hands.see("cannot draw TriPeaks")
            assert client.queued is None
        await client.join(room.code)
        async with terminal(client) as hands:
            await hands.see("Upgrade Samedeal")
