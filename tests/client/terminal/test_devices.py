import pytest

from samedeal_client import Refusal
from samedeal_client.terminal.openings import token_in
from samedeal_client.terminal.players import Players
from samedeal_client.terminal.visit import sign_in
from tests.client.terminal.hands import terminal


async def test_a_terminal_that_is_signed_out_stays_out(server, clients, tmp_path):
    ann, players = await clients(server.url), Players(tmp_path / "players.json")
    players.remember(server.url, ann.token)
    for _ in range(2):
        async with await sign_in(server.url, players) as client:
            assert client.player == ann.player
    [device] = (await ann.credentials()).devices
    assert device.name == "Terminal"
    await ann.sign_out(device.id)
    async with await sign_in(server.url, players) as client:
        assert client.player.id != ann.player.id


async def test_the_menu_gives_a_private_link_that_works_until_it_is_replaced(server, clients):
    ann = await clients(server.url, device="Terminal")
    async with terminal(ann, None) as hands:
        await hands.click_on("Private link")
        await hands.click_on("Copy")
        await hands.see("Race a friend")
        await hands.pilot.pause()
        link = hands.pilot.app.clipboard
    elsewhere = await clients(link, token=token_in(link))
    assert elsewhere.player == ann.player
    assert await ann.private_link(replace=True) != link
    with pytest.raises(Refusal) as refused:
        await elsewhere.until(lambda: False)
    assert refused.value.code == "bad_token"
