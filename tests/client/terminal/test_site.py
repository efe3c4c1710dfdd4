"""The site's name, notice and stop in the terminal."""

from samedeal_server.race.stops import Stop
from tests.client.terminal.hands import terminal


async def test_the_menu_has_the_sites_name_and_its_notice(servers, clients):
    server = await servers(site_name="[b]カード Club")
    announcements = server.services.store.announcements
    await announcements.set_notice("[red]New games[/] today")
    async with terminal(await clients(server.url), screen=None) as hands:
        await hands.see("[b]カード Club")
        await hands.see("[red]New games[/] today")
        await announcements.set_notice("Gone fishing")
        await hands.see("Gone fishing")


async def test_a_stop_shows_above_a_game_in_play(server, clients, clock):
    client = await clients(server.url)
    await client.create("tripeaks", seats=1, seed=1)
    async with terminal(client) as hands:
        await hands.see("♠ Samedeal")
        await server.services.store.announcements.set_stop(Stop(clock.now, clock.now + 60_000))
        await hands.see("No race begins")
        first, second, *_ = hands.screen.splitlines()
        assert "Maintenance" in first and "♠ Samedeal" in second
